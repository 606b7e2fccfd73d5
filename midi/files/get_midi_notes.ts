import { checkBoolean, readArray, readIndex, readObject } from "../../_internal/check.ts";
import { CHANNELS, endsNotes, MAX_DATA, RESET_ALL_CONTROLLERS, SUSTAIN } from "../_wire.ts";
import { walkFile } from "./_merge_tracks.ts";
import type { MidiFile } from "./file_types.ts";

/** A note of a file. */
export interface MidiNote {
  /** 0 to 127. 60 is middle C. */
  readonly note: number;
  /** 1 to 16. */
  readonly channel: number;
  /** From 0 to 1, as in a `"press"` event. */
  readonly velocity: number;
  /** Seconds from the start of the song. */
  readonly time: number;
  /** Seconds. */
  readonly duration: number;
}

/** Options for {@linkcode getMidiNotes}. */
export interface MidiNotesOptions {
  /**
   * Whether the sustain pedal lengthens a note, until it is lifted or the note is struck again.
   * @default {false}
   */
  readonly sustain?: boolean;
  /** The one track whose notes are wanted, from 0. */
  readonly track?: number;
}

type OpenNote = { -readonly [Field in keyof MidiNote]: MidiNote[Field] };

/** The notes of one key on one track, and how many of them have been released. */
interface Queue {
  readonly track: number;
  readonly notes: OpenNote[];
  released: number;
}

interface Channel {
  /** The keys that are down, by track and note. */
  readonly held: Map<number, Queue>;
  /** The notes that only the pedal holds, by note. */
  readonly sustained: Map<number, OpenNote[]>;
  pedal: boolean;
}

const ACTION = "get MIDI notes";

/**
 * Returns a file's notes in order of time, as they are written. Where notes of one key overlap, the first release ends
 * the first of them. A note that is never released lasts to the end of its track.
 *
 * @example The pedal holds a note
 * ```ts
 * import { getMidiNotes, type MidiFile } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const file: MidiFile = {
 *   format: 0,
 *   division: { ticksPerBeat: 96 },
 *   tracks: [[
 *     { tick: 0, type: "controlChange", channel: 1, controller: 64, value: 127 },
 *     { tick: 96, type: "noteOn", channel: 1, note: 60, velocity: 127 },
 *     { tick: 192, type: "noteOff", channel: 1, note: 60, velocity: 0 },
 *     { tick: 480, type: "controlChange", channel: 1, controller: 64, value: 0 },
 *   ]],
 * };
 * assertEquals(getMidiNotes(file), [{ note: 60, channel: 1, velocity: 1, time: 0.5, duration: 0.5 }]);
 * assertEquals(getMidiNotes(file, { sustain: true })[0].duration, 2);
 * ```
 */
export function getMidiNotes(file: MidiFile, options: MidiNotesOptions = {}): MidiNote[] {
  const { sustain = false, track: only } = readObject(ACTION, "options", options);
  checkBoolean(ACTION, { sustain });
  const channels = Array.from(
    { length: CHANNELS },
    (): Channel => ({ held: new Map(), sustained: new Map(), pedal: false }),
  );
  const notes: OpenNote[] = [], trackEnds: number[] = [];
  if (only !== undefined) {
    readIndex(ACTION, "track", only, readArray(ACTION, "file.tracks", readObject(ACTION, "file", file).tracks).length);
  }

  // A pedal may be written on another track than its notes, unless the tracks are songs of their own.
  const end = walkFile(ACTION, file, file?.format === 2 ? only : undefined, (event, time, track) => {
    trackEnds[track] = time;
    if (event.type === "controlChange") {
      return changeControl(channels[event.channel - 1], event.controller, sustain ? event.value : 0, time);
    }
    if (event.type !== "noteOn" && event.type !== "noteOff") return;
    const { channel, note } = event, state = channels[channel - 1];
    if (event.type === "noteOff" || event.velocity === 0) return release(state, track, note, time);
    const opened = { note, channel, velocity: event.velocity / MAX_DATA, time, duration: 0 };
    strike(state, track, opened);
    if ((only ?? track) === track) notes.push(opened);
  });
  for (const channel of channels) {
    for (const queue of channel.held.values()) endAll(queue.notes.slice(queue.released), trackEnds[queue.track]);
    liftPedal(channel, end);
  }
  return notes;
}

function keyOf(track: number, note: number): number {
  return track * (MAX_DATA + 1) + note;
}

function endAll(notes: readonly OpenNote[], time: number): void {
  for (const note of notes) note.duration = time - note.time;
}

function strike({ held, sustained }: Channel, track: number, opened: OpenNote): void {
  const ringing = sustained.get(opened.note), key = keyOf(track, opened.note), queue = held.get(key);
  if (ringing) endAll(ringing, opened.time);
  sustained.delete(opened.note);
  if (queue) queue.notes.push(opened);
  else held.set(key, { track, notes: [opened], released: 0 });
}

function release({ held, sustained, pedal }: Channel, track: number, note: number, time: number): void {
  const queue = held.get(keyOf(track, note));
  if (!queue) return;
  const first = queue.notes[queue.released++];
  if (queue.released === queue.notes.length) held.delete(keyOf(track, note));
  if (!pedal) first.duration = time - first.time;
  else if (sustained.has(note)) sustained.get(note)!.push(first);
  else sustained.set(note, [first]);
}

function liftPedal(channel: Channel, time: number): void {
  for (const notes of channel.sustained.values()) endAll(notes, time);
  channel.sustained.clear();
}

function changeControl(channel: Channel, controller: number, value: number, time: number): void {
  if (controller === SUSTAIN || controller === RESET_ALL_CONTROLLERS) {
    channel.pedal = controller === SUSTAIN && value >= 64;
    if (!channel.pedal) liftPedal(channel, time);
  } else if (endsNotes(controller)) {
    for (const queue of channel.held.values()) endAll(queue.notes.slice(queue.released), time);
    channel.held.clear();
    liftPedal(channel, time);
  }
}
