// The types of a file's player.

import type { TimedMidiMessage } from "../messages.ts";

/** A part of a song, in seconds. */
export interface MidiLoop {
  /** Where each lap begins. */
  readonly start: number;
  /** Where it ends, at least a hundredth of a second later. It may lie past the song's last event. */
  readonly end: number;
}

/** How a song is played. Each can be given at the start or in any step, and stays until it is given again. */
export interface MidiPlayback {
  /**
   * Whether it plays. Pausing releases the notes and the pedals.
   * @default {true}
   */
  readonly playing?: boolean;
  /**
   * Seconds of the song to a second, from 0.01 to 100.
   * @default {1}
   */
  readonly speed?: number;
  /**
   * Whether it repeats: the whole song, or a part.
   * @default {false}
   */
  readonly loop?: boolean | MidiLoop;
}

/** Options for {@linkcode createMidiPlayer}. */
export interface MidiPlayerOptions extends MidiPlayback {
  /** The one track to play, from 0. */
  readonly track?: number;
}

/** What {@linkcode stepMidiPlayer} takes each frame. */
export interface MidiPlayerInput extends MidiPlayback {
  /** Seconds since the last frame. */
  readonly dt: number;
  /** The time at the end of this frame, on the clock that the messages' times are to use. Left out, `dt` adds up. */
  readonly now?: number;
  /** A second of the song to go to, before this frame is played. */
  readonly seek?: number;
}

/** A song that is being played. It survives JSON, and holds the whole song, which its steps share. */
export interface MidiPlayer {
  /** The format of this state. */
  readonly version: 1;
  /** Every message of the song, with its time in the song. */
  readonly song: readonly TimedMidiMessage[];
  /** The song's length in seconds. */
  readonly duration: number;
  /** The second of the song that has been reached. */
  readonly position: number;
  /** Whether it has played to the end, and does not loop. */
  readonly ended: boolean;
  /** False while it is paused. */
  readonly playing: boolean;
  /** Seconds of the song to a second. */
  readonly speed: number;
  /** The part that repeats, if any. */
  readonly loop: MidiLoop | null;
  /** @internal How many of the song's messages the receiver has been brought up to. */
  readonly sent: number;
  /**
   * Whether the receiver is playing along: false after a pause, a seek or the end, until its settings are restored.
   * @internal
   */
  readonly inStep: boolean;
  /** @internal How many times each key is sounding, by 128 times its channel plus its note. */
  readonly held: Readonly<Record<number, number>>;
  /** The time at the end of the last frame. */
  readonly now: number;
}

/** What {@linkcode stepMidiPlayer} returns. */
export interface SteppedMidiPlayer {
  /** The state for the next frame. */
  readonly state: MidiPlayer;
  /** The messages that fell within this frame, each with its exact time. */
  readonly messages: TimedMidiMessage[];
}
