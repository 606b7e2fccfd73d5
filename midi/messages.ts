// The messages of MIDI 1.0, as plain data.

/**
 * Any message of MIDI 1.0. Channels are 1 to 16, as printed on devices, and other numbers are those on the wire:
 * 0 to 127 unless their doc says otherwise.
 */
export type MidiMessage =
  | {
    /** A key goes down. With velocity 0 it is a release, and decodes as `"noteOff"`. */
    readonly type: "noteOn";
    /** 1 to 16. */
    readonly channel: number;
    /** 60 is middle C. */
    readonly note: number;
    /** How fast the key moved. */
    readonly velocity: number;
  }
  | {
    /** A key comes up. */
    readonly type: "noteOff";
    /** 1 to 16. */
    readonly channel: number;
    /** 60 is middle C. */
    readonly note: number;
    /** How fast the key moved. */
    readonly velocity: number;
  }
  | {
    /** Polyphonic aftertouch. */
    readonly type: "keyPressure";
    /** 1 to 16. */
    readonly channel: number;
    /** The key that is leant on. */
    readonly note: number;
    /** How hard. */
    readonly pressure: number;
  }
  | {
    /** A knob, fader, pedal or button moves. Controllers 120 to 127 are the channel mode messages. */
    readonly type: "controlChange";
    /** 1 to 16. */
    readonly channel: number;
    /** Which control. */
    readonly controller: number;
    /** Its position. */
    readonly value: number;
  }
  | {
    /** Selects a sound. */
    readonly type: "programChange";
    /** 1 to 16. */
    readonly channel: number;
    /** Counted from 0. */
    readonly program: number;
  }
  | {
    /** Aftertouch for a whole channel. */
    readonly type: "channelPressure";
    /** 1 to 16. */
    readonly channel: number;
    /** How hard. */
    readonly pressure: number;
  }
  | {
    /** The pitch wheel moves. */
    readonly type: "pitchBend";
    /** 1 to 16. */
    readonly channel: number;
    /** 0 to 16,383, and 8,192 at rest. */
    readonly value: number;
  }
  | {
    /** System Exclusive. */
    readonly type: "sysex";
    /** The bytes between `F0` and `F7`, starting with the maker's ID. */
    readonly data: readonly number[];
  }
  | {
    /** An eighth of a MIDI Time Code position. */
    readonly type: "quarterFrame";
    /** Which eighth, 0 to 7. */
    readonly piece: number;
    /** Its four bits, 0 to 15. */
    readonly value: number;
  }
  | {
    /** Moves within a song. */
    readonly type: "songPosition";
    /** Sixteenth notes from the start, 0 to 16,383. */
    readonly position: number;
  }
  | {
    /** Selects a song. */
    readonly type: "songSelect";
    /** Counted from 0. */
    readonly song: number;
  }
  | {
    /** The messages of one byte. `"clock"` comes 24 times a beat. */
    readonly type: "tuneRequest" | "clock" | "start" | "continue" | "stop" | "activeSensing" | "reset";
  };

/** A message and the moment at which it arrived. */
export type TimedMidiMessage = MidiMessage & {
  /** Seconds, from any origin that stays the same. */
  readonly time: number;
};
