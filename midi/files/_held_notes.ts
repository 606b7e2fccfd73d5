// Counting the notes that are sounding, so that each can be released.

import { endsNotes, MAX_DATA } from "../_wire.ts";
import type { MidiMessage } from "../messages.ts";

/** How many times each key is sounding, by 128 times its channel plus its note. */
export type HeldNotes = Record<number, number>;

/** Some drum tracks never release a note, and a release for each of their thousands would flood the port. */
const MOST_STACKED = 32;

/** Follows a message, and returns false if it releases a note that is not sounding. */
export function countNote(held: HeldNotes, message: MidiMessage): boolean {
  if (message.type === "controlChange" && endsNotes(message.controller)) {
    for (const key in held) if (Number(key) >> 7 === message.channel) delete held[key];
  }
  if (message.type !== "noteOn" && message.type !== "noteOff") return true;
  const key = message.channel << 7 | message.note, count = held[key] ?? 0;
  if (message.type === "noteOn" && message.velocity > 0) held[key] = count + 1;
  else if (count === 0) return false;
  else if (count === 1) delete held[key];
  else held[key] = count - 1;
  return true;
}

/** A note-off for each time that a key is sounding, since a synthesizer may stack them. */
export function listReleases(held: Readonly<HeldNotes>): MidiMessage[] {
  return Object.entries(held).flatMap(([key, count]) =>
    Array<MidiMessage>(Math.min(count, MOST_STACKED)).fill({
      type: "noteOff",
      channel: Number(key) >> 7,
      note: Number(key) & MAX_DATA,
      velocity: 0,
    })
  );
}
