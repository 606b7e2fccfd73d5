// Where every control stands. Keys, knobs, wheels and pressures share one table, by slot and then by channel.
// An edge is the number of the frame in which it happened, so nothing needs clearing between frames.

import { MAX_14_BITS, MAX_DATA } from "../_wire.ts";

/** The first slot of each kind. Where there are many, the number of the note, controller or program is added. */
export const KEY = 0;
export const KNOB = 128;
export const KEY_PRESSURE = 256;
export const PITCH_BEND = 384;
export const CHANNEL_PRESSURE = 385;
/** Its `raw` is the program that was selected last. */
export const CURRENT_PROGRAM = 386;
export const PROGRAM = 512;
export const PARAMETER = 1024;

export function parameterSlot(parameter: number, registered: boolean): number {
  return PARAMETER + (registered ? MAX_14_BITS + 1 : 0) + parameter;
}

/** Keys and programs are struck, also again without a release between, as drum pads are. */
function isStruck(slot: number): boolean {
  return slot < KNOB || (slot >= PROGRAM && slot < PARAMETER);
}

/** The frame of an edge that has not happened. */
const NEVER = -1;

/**
 * One control on one channel.
 * @internal
 */
export interface Reading {
  readonly channel: number;
  /** From 0 to 1, or from −1 for the pitch wheel. */
  readonly value: number;
  /** The device's own last number. A key keeps it after the release. */
  readonly raw: number;
  /** The steps moved in the frame `movedAt`. */
  readonly delta: number;
  readonly movedAt: number;
  readonly downAt: number;
  readonly upAt: number;
}

/**
 * For each slot, the channels that have used it, the latest last.
 * @internal
 */
export type Readings = Readonly<Record<number, readonly Reading[]>>;

/** A slot on one channel, or on any. */
export interface Source {
  readonly slot: number;
  readonly channel?: number;
}

/** The table of the frame that is being stepped. Its lists are shared with earlier states, so they are replaced. */
export interface Table {
  readonly frame: number;
  readonly readings: Record<number, readonly Reading[]>;
}

export function findAll(readings: Readings, { slot, channel }: Source): readonly Reading[] {
  const all = readings[slot] ?? [];
  return channel === undefined ? all : all.filter((reading) => reading.channel === channel);
}

export function findLatest(readings: Readings, source: Source): Reading | undefined {
  return findAll(readings, source).at(-1);
}

/** The controls that are not at 0, on one channel or on any, by slot. */
export function listAwayFromRest(readings: Readings, channel?: number): Required<Source>[] {
  return Object.keys(readings).map(Number).flatMap((slot) =>
    findAll(readings, { slot, channel }).filter(({ value }) => value !== 0).map(({ channel }) => ({ slot, channel }))
  );
}

/** Over several channels, keys, their pressures and programs give the greatest value, and other controls the latest. */
export function valueOf(readings: Readings, source: Source): number {
  const isPerKey = isStruck(source.slot) || (source.slot >= KEY_PRESSURE && source.slot < PITCH_BEND);
  if (!isPerKey) return findLatest(readings, source)?.value ?? 0;
  return findAll(readings, source).reduce((greatest, { value }) => Math.max(greatest, value), 0);
}

/** A key is held at any velocity, and anything else from half of its travel. */
function isHeld(slot: number, value: number): boolean {
  return slot < KNOB ? value > 0 : Math.abs(value) >= 0.5;
}

/** A control's new position. */
export interface Move extends Required<Source> {
  readonly value: number;
  readonly raw: number;
  readonly delta: number;
  /** Whether an endless encoder made it. */
  readonly isClick?: boolean;
}

export function sevenBits(slot: number, channel: number, raw: number): Move {
  return { slot, channel, value: raw / MAX_DATA, raw, delta: 0 };
}

/** Makes a move its slot's latest, and returns whether it is a press. A quiet press leaves no edge. */
export function record(table: Table, { slot, channel, value, raw, delta }: Move, quiet = false): boolean {
  const { frame, readings } = table;
  const last = findLatest(readings, { slot, channel });
  const was = isHeld(slot, last?.value ?? 0), is = isHeld(slot, value);
  const isPress = is && (!was || isStruck(slot));
  readings[slot] = [...(readings[slot] ?? []).filter((reading) => reading !== last), {
    channel,
    value,
    raw,
    delta: last?.movedAt === frame ? last.delta + delta : delta,
    movedAt: frame,
    downAt: isPress && !quiet ? frame : last?.downAt ?? NEVER,
    upAt: was && !is ? frame : last?.upAt ?? NEVER,
  }];
  return isPress;
}

/** Lets a control spring back to 0, without making it the latest. Returns it as it was, unless it was at rest. */
export function letGo(table: Table, source: Required<Source>): Reading | undefined {
  const { frame, readings } = table;
  const last = findLatest(readings, source);
  if (!last?.value) return undefined;
  const { slot } = source;
  const rested = {
    ...last,
    value: 0,
    raw: slot < KNOB ? last.raw : 0,
    upAt: isHeld(slot, last.value) ? frame : last.upAt,
  };
  readings[slot] = readings[slot].map((reading) => reading === last ? rested : reading);
  return last;
}

/** Leaves a control as if it had never been seen. */
export function forget({ readings }: Table, source: Source): void {
  const forgotten = findAll(readings, source);
  if (forgotten.length > 0) {
    readings[source.slot] = readings[source.slot].filter((reading) => !forgotten.includes(reading));
  }
}
