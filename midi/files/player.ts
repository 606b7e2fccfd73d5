// Playing a file into the messages that a device would send.

import {
  checkBetween,
  checkBoolean,
  readInteger,
  readNumber,
  readObject,
  readVersion,
  wrongType,
} from "../../_internal/check.ts";
import { readSpan } from "../_frame_time.ts";
import { copyMessage, LONGEST_SYSEX, SYSEX_START } from "../_wire.ts";
import { createMidiDecoder, decodeMidi, type MidiDecoder } from "../decode_midi.ts";
import type { MidiMessage, TimedMidiMessage } from "../messages.ts";
import { walkFile } from "./_merge_tracks.ts";
import { letGo, play, type Playhead } from "./_playhead.ts";
import { isMeta } from "./_read_file.ts";
import type { MidiFile } from "./file_types.ts";
import type {
  MidiPlayback,
  MidiPlayer,
  MidiPlayerInput,
  MidiPlayerOptions,
  SteppedMidiPlayer,
} from "./player_types.ts";

type Playback = Pick<MidiPlayer, "playing" | "speed" | "loop">;

const SHORTEST_LOOP = 0.01;
/** Seconds beyond any song or frame, at which a hundredth of a second still counts. */
const LONGEST_TIME = 1e9;

/**
 * Returns a player at the start of a file. Pass it to {@linkcode stepMidiPlayer} each frame.
 *
 * @example How long a song is
 * ```ts
 * import { createMidiPlayer } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const player = createMidiPlayer({
 *   format: 0,
 *   division: { ticksPerBeat: 96 },
 *   tracks: [[{ tick: 384, type: "endOfTrack" }]],
 * }, { loop: true });
 * assertEquals([player.duration, player.loop], [2, { start: 0, end: 2 }]);
 * ```
 */
export function createMidiPlayer(file: MidiFile, options: MidiPlayerOptions = {}): MidiPlayer {
  const action = "create MIDI player";
  const song: TimedMidiMessage[] = [], decoders: MidiDecoder[] = [];
  const duration = walkFile(action, file, readObject(action, "options", options).track, (event, time, track) => {
    if (event.type === "noteOn" || event.type === "noteOff") {
      const { channel, note, velocity } = event;
      song.push({ type: velocity === 0 ? "noteOff" : event.type, channel, note, velocity, time });
    } else if (event.type === "sysexStart" || event.type === "escape") {
      // These are raw bytes, and a SysEx may be spread over several.
      const bytes = event.type === "escape" ? event.data : [SYSEX_START, ...event.data];
      const { state, messages } = decodeMidi(
        decoders[track] ?? createMidiDecoder({ maxSysexLength: LONGEST_SYSEX }),
        bytes,
      );
      decoders[track] = state;
      for (const message of messages) song.push({ ...message, time });
    } else if (!isMeta(event) && !(event.type === "sysex" && event.data.length > LONGEST_SYSEX)) {
      song.push(Object.assign(copyMessage(event as MidiMessage), { time }));
    }
  });
  const playback = readPlayback(action, options, { playing: true, speed: 1, loop: null }, duration);
  return {
    version: 1,
    song,
    duration,
    position: 0,
    ended: false,
    ...playback,
    sent: 0,
    inStep: true,
    held: {},
    now: 0,
  };
}

/**
 * Advances a player, and returns this frame's messages: for {@linkcode stepMidiInput}, or for a port. A pause, a seek,
 * a lap and the end each release what is sounding. After a jump, programs, controllers and parameters are set as the
 * song has them there; notes that began earlier are not struck again.
 *
 * @example A seek restores the volume
 * ```ts
 * import { createMidiPlayer, stepMidiPlayer } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const player = createMidiPlayer({
 *   format: 0,
 *   division: { ticksPerBeat: 96 },
 *   tracks: [[
 *     { tick: 0, type: "controlChange", channel: 1, controller: 7, value: 90 },
 *     { tick: 216, type: "noteOn", channel: 1, note: 60, velocity: 100 },
 *     { tick: 384, type: "noteOff", channel: 1, note: 60, velocity: 0 },
 *   ]],
 * });
 * assertEquals(stepMidiPlayer(player, { dt: 0.25, seek: 1 }).messages, [
 *   { type: "controlChange", channel: 1, controller: 7, value: 90, time: 0 },
 *   { type: "noteOn", channel: 1, note: 60, velocity: 100, time: 0.125 },
 * ]);
 * ```
 */
export function stepMidiPlayer(state: MidiPlayer, input: MidiPlayerInput): SteppedMidiPlayer {
  const action = "step MIDI player";
  state = readPlayer(action, state);
  const span = readSpan(action, input, state.now, LONGEST_TIME),
    playback = readPlayback(action, input, state, state.duration);
  const seek = input.seek === undefined ? undefined : readNumber(action, "seek", input.seek);
  const next = { ...state, ...playback, held: { ...state.held }, now: span.end };
  const head: Playhead = { state: next, messages: [], span, elapsed: 0 };

  if (seek !== undefined || !next.playing) letGo(head);
  if (seek !== undefined) next.position = Math.min(Math.max(seek, 0), Math.max(next.duration, next.loop?.end ?? 0));
  if (seek !== undefined || (next.ended && next.loop)) next.ended = false;
  if (state.ended && seek === undefined && next.loop) next.position = next.loop.start;
  if (next.playing && !next.ended) play(head);
  return { state: next, messages: head.messages };
}

function readPlayback(action: string, given: MidiPlayback, last: Playback, duration: number): Playback {
  const { playing = last.playing, speed = last.speed, loop = last.loop ?? false } = given;
  checkBoolean(action, { playing });
  checkBetween(action, { speed }, 0.01, 100);
  if (loop === false) return { playing, speed, loop: null };
  if (loop === true) {
    return { playing, speed, loop: { start: 0, end: Math.min(Math.max(duration, SHORTEST_LOOP), LONGEST_TIME) } };
  }
  const start = readNumber(action, "loop.start", readObject(action, "loop", loop).start, 0, LONGEST_TIME);
  return {
    playing,
    speed,
    loop: { start, end: readNumber(action, "loop.end", loop.end, start + SHORTEST_LOOP, LONGEST_TIME) },
  };
}

/** The song was checked when the player was made, and is not looked into again. */
function readPlayer(action: string, state: MidiPlayer): MidiPlayer {
  readVersion(action, "state", state);
  if (!Array.isArray(state.song)) throw wrongType(action, "state", "from createMidiPlayer()", state);
  if (state.song.length > 0) readObject(action, "state.song[0]", state.song[0]);
  readInteger(action, "state.sent", state.sent, 0, state.song.length);
  readNumber(action, "state.duration", state.duration, 0);
  readNumber(action, "state.position", state.position, 0);
  readNumber(action, "state.now", state.now);
  readObject(action, "state.held", state.held);
  return state;
}
