// A user's MIDI file, played onto the sixteen pads: from its lowest notes at the bottom left to the top right.

import * as midi from "../../../midi/mod.ts";
import type { UserFile } from "../../scene.ts";

export interface Song {
  readonly name: string;
  readonly player: midi.MidiPlayer;
  readonly notes: readonly midi.MidiNote[];
  /** The pitches that it uses, lowest first. */
  readonly pitches: readonly number[];
  /** For each note number, its pad, from 0 to 15. Each pad gets about as many of the song's notes as any other. */
  readonly pads: readonly number[];
}

/** Seconds of the silence before the first note that are kept. */
const LEAD_IN = 0.5;

export function openSong({ name, bytes }: UserFile): Song {
  const file = midi.decodeMidiFile(bytes), notes = midi.getMidiNotes(file);
  if (notes.length === 0) throw new RangeError(`Cannot play ${name}: it has no notes`);
  const start = midi.createMidiPlayer(file, { loop: true });
  const player = midi.stepMidiPlayer(start, { dt: 0, seek: notes[0].time - LEAD_IN }).state;
  const counts: number[] = Array(128).fill(0);
  for (const { note } of notes) counts[note]++;
  let lower = 0;
  const pads = counts.map((count) => Math.min(Math.floor(16 * ((lower += count) - count / 2) / notes.length), 15));
  return { name, player, notes, pitches: counts.flatMap((count, note) => count > 0 ? note : []), pads };
}

export function padOfNote({ pads }: Song, note: number): midi.Pad {
  return { row: pads[note] >> 2, column: pads[note] & 3 };
}

/** Plays on for `dt` seconds, and returns the pads that were struck. */
export function playSong(song: Song, dt: number, speed: number): { song: Song; struck: midi.Pad[] } {
  const { state: player, messages } = midi.stepMidiPlayer(song.player, { dt, speed });
  const struck = messages.flatMap((message) => message.type === "noteOn" ? padOfNote(song, message.note) : []);
  return { song: { ...song, player }, struck };
}
