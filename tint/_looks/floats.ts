// The float form of looks: four numbers each, always in this order, whatever the layout of the bytes.

import { fieldOf, type Name, readInteger, readNumber, readObject } from "../../_internal/check.ts";
import { countGroups, readTypedArray } from "../../_internal/typed_arrays.ts";
import type { Span } from "../../_internal/types.ts";
import { checkEntries } from "../_entries.ts";
import { LARGEST, MOST_VERTICES } from "../_limits.ts";
import { readSpan } from "../_spans.ts";
import type { Look } from "./types.ts";

export const HEAT = 0;
export const DAMAGE = 1;
export const TINT = 2;
export const SHININESS = 3;
export const STRIDE = 4;

export function clamp01(value: number): number {
  return value > 0 ? (value < 1 ? value : 1) : 0;
}

function readLevel(action: string, name: Name, value: number | undefined): number | undefined {
  return value === undefined ? value : clamp01(readNumber(action, name, value, -LARGEST, LARGEST));
}

/** Checks a caller's look and clamps its levels. A channel that was left out stays undefined. */
export function readChannels(action: string, name: Name, look: Partial<Look>): Partial<Look> {
  const { heat, damage, tint, shininess } = readObject(action, name, look);
  return {
    heat: readLevel(action, fieldOf(name, "heat"), heat),
    damage: readLevel(action, fieldOf(name, "damage"), damage),
    tint: tint === undefined ? undefined : readInteger(action, fieldOf(name, "tint"), tint, 0, 255),
    shininess: readLevel(action, fieldOf(name, "shininess"), shininess),
  };
}

/** As `readChannels`, with 0 for a channel that was left out. */
export function readLook(action: string, name: Name, look: Partial<Look>): Look {
  const { heat = 0, damage = 0, tint = 0, shininess = 0 } = readChannels(action, name, look);
  return { heat, damage, tint, shininess };
}

export function countLooks(action: string, name: string, looks: Float32Array): number {
  readTypedArray(action, name, looks, "Float32Array");
  return countGroups(action, name, looks, STRIDE, MOST_VERTICES);
}

/** Checks the part of `looks` that `span` names, or all of it, and returns that part. */
export function checkLooks(action: string, name: string, looks: Float32Array, span?: Span): Span {
  const total = countLooks(action, name, looks);
  const { start, count } = span === undefined ? { start: 0, count: total } : readSpan(action, "span", span, total);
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
