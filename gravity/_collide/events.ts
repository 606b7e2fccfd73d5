// What collisions report.

import type { Vec3 } from "../../_internal/types.ts";

/** One body took in another. Several that meet at once give one event for each body absorbed. */
export interface BodyMergeEvent {
  /** The kind of event. */
  readonly type: "merge";
  /** How far into the step it happened. */
  readonly time: number;
  /** The index, among the bodies passed in, of the one whose fields live on. */
  readonly survivor: number;
  /** The index, among the bodies passed in, of the one that is gone. */
  readonly absorbed: number;
  /** The index, among the bodies returned, of the one that now holds them both. */
  readonly index: number;
  /** Where they touched. */
  readonly point: Vec3;
  /** How fast the one moved relative to the other. */
  readonly speed: number;
}

/** Two bodies bounced. One that has come to rest on another reports nothing more. */
export interface BodyBounceEvent {
  /** The kind of event. */
  readonly type: "bounce";
  /** How far into the step it happened. */
  readonly time: number;
  /** The lower of the two indices. Bounces change no index. */
  readonly first: number;
  /** The higher of the two indices. */
  readonly second: number;
  /** Where they touched. */
  readonly point: Vec3;
  /** The unit direction from the first to the second. */
  readonly normal: Vec3;
  /** How fast they were closing along the normal. */
  readonly speed: number;
}

/** What {@linkcode stepWithCollisions} reports. */
export type CollisionEvent = BodyMergeEvent | BodyBounceEvent;
