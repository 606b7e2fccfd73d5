// The float form of looks: four numbers each, always in this order, whatever the layout of the bytes.

import type { Span } from "../_internal/types.ts";
import {
  checkEntries,
  checkFloats,
  checkIsObject,
  countGroups,
  readNumber,
  readWhole,
  type Subject,
} from "./_fields.ts";
import { LARGEST, MOST_VERTICES } from "./_limits.ts";
import { readSpan } from "./_spans.ts";
import type { Look } from "./look.ts";

export const HEAT = 0;
export const DAMAGE = 1;
export const TINT = 2;
export const SHININESS = 3;
export const STRIDE = 4;

export function clamp01(value: number): number {
  return value > 0 ? (value < 1 ? value : 1) : 0;
}

function readLevel(about: Subject, channel: string, value: number | undefined): number | undefined {
  return value === undefined ? value : clamp01(readNumber(about, channel, value, -LARGEST));
}

/** Checks a caller's look and clamps its levels. A channel that was left out stays undefined. */
export function readChannels(about: Subject, look: Partial<Look>): Partial<Look> {
  checkIsObject(about, look);
  return {
    heat: readLevel(about, "heat", look.heat),
    damage: readLevel(about, "damage", look.damage),
    tint: look.tint === undefined ? undefined : readWhole(about, "tint", look.tint, 255),
    shininess: readLevel(about, "shininess", look.shininess),
  };
}

/** As `readChannels`, with 0 for a channel that was left out. */
export function readLook(about: Subject, look: Partial<Look>): Look {
  const { heat = 0, damage = 0, tint = 0, shininess = 0 } = readChannels(about, look);
  return { heat, damage, tint, shininess };
}

export function countLooks(action: string, name: string, looks: Float32Array): number {
  checkFloats(action, name, looks);
  return countGroups(action, name, looks, STRIDE, MOST_VERTICES);
}

/** Checks the part of `looks` that `span` names, or all of it, and returns that part. */
export function checkLooks(action: string, name: string, looks: Float32Array, span?: Span): Span {
  const { start, count } = readSpan(action, span, countLooks(action, name, looks));
  checkEntries(action, name, looks, STRIDE * start, STRIDE * (start + count));
  return { start, count };
}

/** A checked copy, for the pure form of an `Into` function to work on. */
export function copyLooks(action: string, looks: Float32Array): Float32Array<ArrayBuffer> {
  checkLooks(action, "looks", looks);
  return new Float32Array(looks);
}

function fillChannel(looks: Float32Array, channel: number, value: number | undefined, { start, count }: Span): void {
  if (value === undefined) return;
  for (let i = STRIDE * start + channel, end = STRIDE * (start + count); i < end; i += STRIDE) looks[i] = value;
}

/** Writes the channels that `look` has. */
export function fillLooks(looks: Float32Array, look: Partial<Look>, span: Span): void {
  fillChannel(looks, HEAT, look.heat, span);
  fillChannel(looks, DAMAGE, look.damage, span);
  fillChannel(looks, TINT, look.tint, span);
  fillChannel(looks, SHININESS, look.shininess, span);
}
