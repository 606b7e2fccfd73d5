// Moving through a song within one step: playing on, letting go, and jumping.

import { type FrameSpan, timeIn } from "../_frame_time.ts";
import type { MidiMessage, TimedMidiMessage } from "../messages.ts";
import { countNote, type HeldNotes, listReleases } from "./_held_notes.ts";
import { changeSettings, letGoOfHeld, settingsAfter } from "./_settings.ts";
import type { MidiPlayer } from "./player_types.ts";

/** The next state while it is made, and the messages so far. */
export interface Playhead {
  readonly state: { -readonly [Field in keyof MidiPlayer]: MidiPlayer[Field] } & { held: HeldNotes };
  readonly messages: TimedMidiMessage[];
  readonly span: FrameSpan;
  /** Seconds of the step that have been played. */
  elapsed: number;
}

/** A step plays at most so many laps of a loop, and skips any more. */
const MOST_LAPS = 16;

function emit({ messages, span }: Playhead, message: MidiMessage, elapsed: number): void {
  const time = timeIn(span, elapsed);
  messages.push(message.type === "sysex" ? { type: "sysex", data: [...message.data], time } : { ...message, time });
}

/** Releases every note, pedal and wheel. */
export function letGo(head: Playhead): void {
  const { state } = head;
  if (!state.inStep) return;
  const messages = [...listReleases(state.held), ...letGoOfHeld(settingsAfter(state.song, state.sent))];
  for (const message of messages) emit(head, message, head.elapsed);
  state.held = {};
  state.inStep = false;
}

/** Brings a receiver that has been let go to how the song leaves it at the position. */
function catchUp(head: Playhead, sendsAll: boolean): void {
  const { state } = head, { song, sent } = state, target = countBefore(song, state.position);
  const sysexBetween = (from: number, to: number): MidiMessage[] =>
    song.slice(from, to).filter(({ type }) => type === "sysex");
  // A SysEx cannot be undone, but those before it can be sent again.
  const sysex = target >= sent
    ? sysexBetween(sent, target)
    : sysexBetween(target, sent).length > 0
    ? sysexBetween(0, target)
    : [];
  const before = settingsAfter(song, sent);
  letGoOfHeld(before);
  const changes = changeSettings(before, settingsAfter(song, target), sendsAll || sysex.length > 0);
  for (const message of [...sysex, ...changes]) emit(head, message, head.elapsed);
  state.sent = target;
  state.inStep = true;
}

/** How many messages come before a time. */
function countBefore(song: readonly TimedMidiMessage[], time: number): number {
  let low = 0, high = song.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (song[middle].time < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Plays the messages up to a position. One that lies right on it waits for the next step, unless it is the song's last. */
function playTo(head: Playhead, position: number): void {
  const { state } = head, { song, speed } = state;
  for (; state.sent < song.length && (song[state.sent].time < position || position >= state.duration); state.sent++) {
    const message = song[state.sent];
    if (countNote(state.held, message)) emit(head, message, head.elapsed + (message.time - state.position) / speed);
  }
  head.elapsed += (position - state.position) / speed;
  state.position = position;
}

/** Plays for the length of the step, round the loop or to the end. */
export function play(head: Playhead): void {
  const { state, span } = head, { loop, speed, duration } = state;
  if (!state.inStep) catchUp(head, true);
  for (let left = span.dt * speed;;) {
    // A position beyond the loop plays on to the end of the song, and joins the loop from there.
    const end = loop && state.position <= loop.end ? loop.end : Math.max(duration, state.position);
    if (state.position + left < end) return playTo(head, state.position + left);
    left = Math.max(left - (end - state.position), 0);
    playTo(head, end);
    letGo(head);
    if (!loop) return void (state.ended = true);

    const lap = loop.end - loop.start, kept = Math.min(left, left % lap + (MOST_LAPS - 1) * lap);
    head.elapsed += (left - kept) / speed;
    left = kept;
    state.position = loop.start;
    catchUp(head, false);
  }
}
