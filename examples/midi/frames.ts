// What the commands of `deno task midi` share: their request, and their game loop.

import type { DrainedMidi, MidiConnection } from "../../midi/jzz.ts";

/** What a command runs in. */
export interface Terminal {
  print(line: string): void;
  /** Ctrl+C. */
  readonly interrupt: AbortSignal;
  /** Where a relative path starts from. */
  readonly folder?: string;
}

export interface Request extends Terminal {
  readonly port?: string;
  readonly seconds: number;
}

/** One turn of the loop: the seconds since its start and since the last turn, and the time on the port's clock. */
export type Turn = DrainedMidi & { time: number; dt: number; now: number };

const FRAME_MS = 16;

/** Drains the port about 60 times a second until it is time to stop, and says when it is unplugged. */
export async function* frames(port: MidiConnection, { print, interrupt, seconds }: Request): AsyncGenerator<Turn> {
  const start = performance.now() / 1000;
  for (let time = 0, connected = true; time < seconds && !interrupt.aborted;) {
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    const now = performance.now() / 1000, dt = Math.max(now - start - time, 0);
    time += dt;
    if (port.connected !== connected) print(connected ? "Unplugged; waiting for it to come back" : "Plugged in again");
    connected = port.connected;
    const drained = port.drain();
    if (drained.dropped > 0) print(`${drained.dropped} messages were dropped`);
    yield { ...drained, time, dt, now };
  }
}
