// Bend ranges and the zones of MIDI Polyphonic Expression (MPE). A zone gives each note a member channel of its own,
// and has a master channel for what concerns them all: 1 for the lower zone, and 16 for the upper.

import { CHANNELS, SLIDE } from "../_wire.ts";
import { CHANNEL_PRESSURE, findLatest, KEY_PRESSURE, KNOB, PITCH_BEND, type Readings, valueOf } from "./readings.ts";
import type { Expression, Zones } from "./records.ts";

/** Semitones at the end of the wheel, by General MIDI, and on a member channel, by MPE. */
export const BEND_RANGE = 2;
export const MEMBER_BEND_RANGE = 48;
export const MOST_MEMBERS = CHANNELS - 1;
const SLIDE_AT_REST = 64 / 127;

export function createZones(bendRange: number): Zones {
  return { lower: 0, upper: 0, bendRanges: Array(CHANNELS).fill(bendRange) };
}

/** The master of a member channel, and `undefined` for any other. */
export function masterOf({ lower, upper }: Zones, channel: number): number | undefined {
  if (channel > 1 && channel <= 1 + lower) return 1;
  if (channel < CHANNELS && channel >= CHANNELS - upper) return CHANNELS;
}

/** Sets a channel's range, which all the members of a zone share. */
export function setBendRange(zones: Zones, channel: number, range: number): Zones {
  const master = masterOf(zones, channel);
  const shares = (other: number): boolean =>
    master === undefined ? other === channel : masterOf(zones, other) === master;
  return { ...zones, bendRanges: zones.bendRanges.map((old, i) => shares(i + 1) ? range : old) };
}

/** Gives a master so many members, if need be at the cost of the other zone, and their usual ranges. */
export function setZone(zones: Zones, master: number, members: number, memberRange = MEMBER_BEND_RANGE): Zones {
  members = Math.min(members, MOST_MEMBERS);
  const room = members === 0 ? MOST_MEMBERS : Math.max(MOST_MEMBERS - 1 - members, 0);
  const next = master === 1
    ? { ...zones, lower: members, upper: Math.min(zones.upper, room) }
    : { ...zones, lower: Math.min(zones.lower, room), upper: members };
  const bendRanges = zones.bendRanges.map((old, i) => {
    const was = masterOf(zones, i + 1), is = masterOf(next, i + 1);
    return is === master ? memberRange : i + 1 === master || was !== is ? BEND_RANGE : old;
  });
  return { ...next, bendRanges };
}

/** A channel's own bend, in semitones. */
export function bendOf(readings: Readings, zones: Zones, channel: number): number {
  return valueOf(readings, { slot: PITCH_BEND, channel }) * zones.bendRanges[channel - 1] + 0;
}

export function expressionOf(readings: Readings, zones: Zones, channel: number, note: number): Expression {
  const pressures = [CHANNEL_PRESSURE, KEY_PRESSURE + note].map((slot) => valueOf(readings, { slot, channel }));
  return {
    bend: bendOf(readings, zones, channel),
    pressure: Math.max(...pressures),
    slide: findLatest(readings, { slot: KNOB + SLIDE, channel })?.value ?? SLIDE_AT_REST,
  };
}
