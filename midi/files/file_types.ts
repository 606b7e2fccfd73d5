// A Standard MIDI File as plain data.

import type { MidiMessage } from "../messages.ts";

/** What a file holds besides the messages that a device sends. */
export type MidiMetaEvent =
  | {
    /** A change of tempo. Until the first, it is 120 beats a minute. */
    readonly type: "tempo";
    /** The length of a quarter note: 60,000,000 over the beats a minute. */
    readonly microsecondsPerBeat: number;
  }
  | {
    /** A change of metre. */
    readonly type: "timeSignature";
    /** Its upper number. */
    readonly numerator: number;
    /** Its lower number, a power of two. */
    readonly denominator: number;
    /** MIDI clock ticks to a click of the metronome. Left out, it is written as 24. */
    readonly clocksPerClick?: number;
    /** Written 32nd notes to a quarter note. Left out, it is written as 8. */
    readonly thirtySecondsPerBeat?: number;
  }
  | {
    /** A change of key. */
    readonly type: "keySignature";
    /** How many sharps, from −7 to 7; flats are negative. */
    readonly sharps: number;
    /** Whether the key is minor. */
    readonly minor: boolean;
  }
  | {
    /** Words. */
    readonly type:
      | "text"
      | "copyright"
      | "trackName"
      | "instrumentName"
      | "lyric"
      | "marker"
      | "cuePoint"
      | "programName"
      | "deviceName";
    /** The words. */
    readonly text: string;
    /** Set if the bytes are not UTF-8. Each character is then one byte, which is right for Western text. */
    readonly encoding?: "latin1";
  }
  | {
    /** The time code at which the track starts. */
    readonly type: "smpteOffset";
    /** 24, 25, 29.97 or 30. */
    readonly framesPerSecond: number;
    /** Hours. */
    readonly hours: number;
    /** Minutes. */
    readonly minutes: number;
    /** Seconds. */
    readonly seconds: number;
    /** Frames. */
    readonly frames: number;
    /** Hundredths of a frame. */
    readonly subframes: number;
  }
  | {
    /** The number of this sequence among others. */
    readonly type: "sequenceNumber";
    /** 0 to 65,535. */
    readonly number: number;
  }
  | {
    /** The channel that the next meta events are about. */
    readonly type: "channelPrefix";
    /** 1 to 16. */
    readonly channel: number;
  }
  | {
    /** The output that the track is meant for. */
    readonly type: "port";
    /** From 0. */
    readonly port: number;
  }
  | {
    /** The last event of every track. */
    readonly type: "endOfTrack";
  }
  | {
    /** Any other meta event, such as a sequencer's own, or a known one whose bytes break its rules. */
    readonly type: "meta";
    /** The byte that says what it is. */
    readonly metaType: number;
    /** The bytes after its length. */
    readonly data: readonly number[];
  }
  | {
    /** Bytes to send as they are: after an `F0`, for the first part of a SysEx, or alone, for an escape. */
    readonly type: "sysexStart" | "escape";
    /** The bytes. */
    readonly data: readonly number[];
  };

/**
 * An event of a track: a meta event, a channel message or a SysEx. A note-on of velocity 0 stays as it was written,
 * and is a release.
 */
export type MidiFileEvent = (MidiMessage | MidiMetaEvent) & {
  /** Ticks since the start of the track. */
  readonly tick: number;
};

/** How long a tick is. */
export type MidiDivision =
  | {
    /** Ticks to a quarter note, from 1 to 32,767. Their length follows the tempo. */
    readonly ticksPerBeat: number;
  }
  | {
    /** Frames of SMPTE time code: 24, 25, 29.97 or 30. The tempo then changes nothing. */
    readonly framesPerSecond: number;
    /** From 1 to 255. */
    readonly ticksPerFrame: number;
  };

/** A part of a file that is not one of its tracks. */
export interface MidiFileChunk {
  /** Its four letters. */
  readonly id: string;
  /** Its bytes. */
  readonly data: readonly number[];
  /** How many tracks come before it. */
  readonly position: number;
}

/** A Standard MIDI File. It survives JSON. */
export interface MidiFile {
  /** 0 has one track, 1 has tracks that play together, and 2 has tracks that play one after another. */
  readonly format: 0 | 1 | 2;
  /** How long a tick is. */
  readonly division: MidiDivision;
  /** Each track's events, in order. */
  readonly tracks: readonly (readonly MidiFileEvent[])[];
  /** The chunks that are not tracks, if it has any. */
  readonly chunks?: readonly MidiFileChunk[];
  /** The bytes of its header beyond the six that are defined, if it has any. */
  readonly headerData?: readonly number[];
}
