import { walkFile } from "./_merge_tracks.ts";
import type { MidiFile, MidiFileEvent } from "./file_types.ts";

/** An event of a file, and its place in the song. */
export type MidiTimelineEvent = MidiFileEvent & {
  /** Seconds from the start, by the tempo map. */
  readonly time: number;
  /** Its track, from 0. */
  readonly track: number;
};

/**
 * Returns every event of a file in the order in which it is played, with its time in seconds. Filter it for the lyrics,
 * the markers or the tempo map.
 *
 * @example When to show a word
 * ```ts
 * import { getMidiTimeline } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const timeline = getMidiTimeline({
 *   format: 1,
 *   division: { ticksPerBeat: 96 },
 *   tracks: [[{ tick: 96, type: "tempo", microsecondsPerBeat: 250_000 }], [{ tick: 192, type: "lyric", text: "la" }]],
 * });
 * assertEquals(timeline.at(-1), { tick: 192, type: "lyric", text: "la", time: 0.75, track: 1 });
 * ```
 */
export function getMidiTimeline(file: MidiFile): MidiTimelineEvent[] {
  const timeline: MidiTimelineEvent[] = [];
  walkFile("get MIDI timeline", file, undefined, (event, time, track) => timeline.push({ ...event, time, track }));
  return timeline;
}
