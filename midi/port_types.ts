// The types of the adapter in `jzz.ts`.

import type { MidiMessage, TimedMidiMessage } from "./messages.ts";

/** The names of the ports that can be opened. */
export interface MidiPorts {
  /** Those from which messages come. */
  readonly inputs: string[];
  /** Those to which messages go. */
  readonly outputs: string[];
}

/**
 * Picks a port. A string picks the port of that name, or else the first whose name contains it, in either case;
 * a `*` in it stands for any text. In a list, such as a profile's `ports`, the first entry that picks one decides.
 */
export type MidiPortPattern = string | RegExp | readonly (string | RegExp)[];

/** Options for {@linkcode openMidi}. */
export interface OpenMidiOptions {
  /** Opens only the input or only the output, which must then exist. Left out, each is opened if it exists. */
  readonly only?: "input" | "output";
  /**
   * The most messages kept between drains, up to 65,536. Past it the oldest are dropped, except for each note's last
   * release and each other control's last value, so that nothing is left stuck.
   * @default {4096}
   */
  readonly queueSize?: number;
}

/** When to send. Times are seconds on the clock of `performance.now()`, and one that has passed means at once. */
export interface SendMidiOptions {
  /** The time at which to send all the messages, whatever their own. */
  readonly time?: number;
  /** Sends each message this many seconds after its own `time`, or after now if it has none. */
  readonly delay?: number;
}

/** What has happened on a connection since it was last drained. */
export interface DrainedMidi {
  /**
   * The messages, oldest first. Their `time` is in seconds on the clock of `performance.now()`: in a browser the
   * system's own timestamp, and elsewhere the moment of arrival.
   */
  readonly messages: TimedMidiMessage[];
  /** How many were lost, because the queue was full or a SysEx had over 65,536 data bytes. */
  readonly dropped: number;
  /** Whether the device has come back after an unplug. It has forgotten its lights, so send them all again. */
  readonly replugged: boolean;
}

/**
 * `Symbol.asyncDispose`, for a compiler that knows of it.
 * @internal
 */
export type AsyncDisposeKey = SymbolConstructor extends { readonly asyncDispose: infer Key extends symbol } ? Key
  : never;

/** Something that stays open until it is closed, by hand or by `await using`. */
export interface MidiClosable extends Record<AsyncDisposeKey, () => Promise<void>> {
  /** Closes it, so that the process can exit. Closing again does nothing. */
  close(): Promise<void>;
}

/** A device's open ports. */
export interface MidiConnection extends MidiClosable {
  /** The input's name, if one was opened. */
  readonly input: string | undefined;
  /** The output's name, if one was opened. */
  readonly output: string | undefined;
  /** False while the device is unplugged, and after closing. */
  readonly connected: boolean;
  /**
   * Whether SysEx can be sent. It is false if there is no output, or if the browser was refused the permission.
   * {@linkcode openMidi} always sets it; a stand-in of your own may leave it out.
   */
  readonly sysex?: boolean;
  /** Takes all that has arrived. Call it once a frame. An unplug or a close adds a release for each held note. */
  drain(): DrainedMidi;
  /**
   * Sends messages, at once or at their time, and returns whether all could be. That is false while the device is
   * unplugged, if it has no output, and if a SysEx had to be left out. If any message is invalid it throws, and none
   * is sent. Closing waits for the messages that are due within a second or so.
   */
  send(messages: readonly MidiMessage[], options?: SendMidiOptions): boolean;
}

/** The device's end of a pair of ports that exist only in this program. */
export interface VirtualMidiDevice extends MidiClosable {
  /** The name of both ports. */
  readonly name: string;
  /** Plays messages to whoever has opened it, and returns true; or false while it is unplugged. */
  send(messages: readonly MidiMessage[]): boolean;
  /** Takes the messages that were sent to it, from a queue of 4,096. */
  drain(): Pick<DrainedMidi, "messages" | "dropped">;
  /** Removes its ports, and resolves once connections have noticed. */
  unplug(): Promise<void>;
  /** Brings its ports back, and resolves once connections have reopened them. */
  plug(): Promise<void>;
}
