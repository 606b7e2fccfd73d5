// Walks a file's events in the order in which they are played, and turns their ticks into seconds.

import { readIndex } from "../../_internal/check.ts";
import { readFile } from "./_read_file.ts";
import type { MidiFile, MidiFileEvent } from "./file_types.ts";

export type Visitor = (event: MidiFileEvent, time: number, track: number) => void;

/** 120 beats a minute. */
const FIRST_TEMPO = 500_000;
/** What time code calls 29.97 frames a second. */
const DROP_FRAME_RATE = 30_000 / 1001;

/**
 * Checks a file, visits the events of all its tracks or of the `only` one, and returns the seconds that it lasts.
 * Events of one tick keep the order of their tracks.
 */
export function walkFile(action: string, file: MidiFile, only: number | undefined, visit: Visitor): number {
  const { format, tracks } = file = readFile(action, file);
  if (only !== undefined) readIndex(action, "track", only, tracks.length);
  const indices = tracks.map((_, track) => track);
  if (format !== 2) {
    // Every track is walked, since any may change the tempo.
    return walkTogether(
      file,
      indices,
      0,
      (event, time, track) => (only ?? track) === track && visit(event, time, track),
    );
  }
  return (only === undefined ? indices : [only]).reduce((start, track) => walkTogether(file, [track], start, visit), 0);
}

function walkTogether(
  { division, tracks }: MidiFile,
  indices: readonly number[],
  start: number,
  visit: Visitor,
): number {
  const events: MidiFileEvent[] = [], owners: number[] = [], ticks: number[] = [], order: number[] = [];
  for (const track of indices) {
    for (const event of tracks[track]) {
      order.push(events.length);
      events.push(event);
      owners.push(track);
      ticks.push(event.tick);
    }
  }
  // The sort is stable, and merges the runs that are already in order.
  if (indices.length > 1) order.sort((a, b) => ticks[a] - ticks[b]);

  // Time is kept as microseconds times ticks a beat, which are whole numbers, so that no error adds up.
  const followsTempo = "ticksPerBeat" in division;
  const unitsASecond = followsTempo
    ? 1e6 * division.ticksPerBeat
    : division.ticksPerFrame * (division.framesPerSecond === 29.97 ? DROP_FRAME_RATE : division.framesPerSecond);
  let unitsATick = followsTempo ? FIRST_TEMPO : 1, units = 0, tick = 0;
  for (const index of order) {
    const event = events[index];
    units += (ticks[index] - tick) * unitsATick;
    tick = ticks[index];
    visit(event, start + units / unitsASecond, owners[index]);
    if (followsTempo && event.type === "tempo") unitsATick = event.microsecondsPerBeat;
  }
  return start + units / unitsASecond;
}
