// The parts of an input's state that only the library reads.

/**
 * The last values of one control, kept while an action is being learnt.
 * @internal
 */
export interface Trail {
  /** The device's own numbers, the latest last. */
  readonly raws: readonly number[];
  /** When the latest came. */
  readonly time: number;
}

/**
 * A value of 14 bits that arrives in two messages.
 * @internal
 */
export interface Halves {
  /** Whether the device has ever sent the low half. */
  readonly sendsLow: boolean;
  /** A high half that waits for its low half. */
  readonly waiting: {
    readonly slot: number;
    readonly channel: number;
    readonly high: number;
    readonly frame: number;
    readonly time: number;
  } | null;
}

/**
 * The parameter to which a channel's data entry goes. A half that has not been sent is `null`.
 * @internal
 */
export interface Selection {
  readonly registered: boolean;
  readonly high: number | null;
  readonly low: number | null;
}

/**
 * How many channels each MPE zone has beside its master, and each channel's bend range in semitones.
 * @internal
 */
export interface Zones {
  readonly lower: number;
  readonly upper: number;
  readonly bendRanges: readonly number[];
}

/**
 * A note's own bend in semitones, and its pressure and slide.
 * @internal
 */
export interface Expression {
  readonly bend: number;
  readonly pressure: number;
  readonly slide: number;
}

/**
 * A key that is up and that the pedal holds, with its expression as the finger left it.
 * @internal
 */
export interface SustainedKey extends Expression {
  readonly channel: number;
  readonly note: number;
}

/**
 * Where a sequencer is in its song.
 * @internal
 */
export interface Transport {
  readonly playing: boolean;
  /** The number in the song of the next clock tick. */
  readonly nextTick: number;
  /** Whether a transport message has come since the last tick. */
  readonly changed: boolean;
  /** Whether a tick has been counted since it last started, stopped or moved. */
  readonly moving: boolean;
}
