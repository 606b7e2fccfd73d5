// A port as the adapter sees it, whether JZZ or Web MIDI lies beneath.

/** Takes the bytes that arrive, and the second at which they did, if the system says. */
export type Receiver = (bytes: ArrayLike<number>, time?: number) => void;

export interface OpenPort {
  /** Seconds ahead of its time at which a message can be handed over, to be sent at that time. */
  readonly lookahead: number;
  /** Sends one whole message, from an output. It throws if the device has gone. */
  send(bytes: number[], time?: number): void;
  /** It may reject, if the device has gone. */
  close(): PromiseLike<unknown>;
}

export interface Port {
  /** Tells it from every other port, also from one of the same name. */
  readonly id: string;
  /** What the system calls it. */
  readonly name: string;
  /** What JZZ calls it. */
  readonly jzzName: string;
  /** An input needs the receiver. If it rejects, the port is left closed. */
  open(receiver?: Receiver): Promise<OpenPort>;
}

export type Side = "input" | "output";

export const SIDES: readonly Side[] = ["input", "output"];
