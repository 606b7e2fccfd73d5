// Messages that wait for their time. A port that can send at a given time gets them early, and any other when due.

import { encodeMidi } from "../encode_midi.ts";
import type { MidiMessage } from "../messages.ts";
import type { OpenPort } from "./port.ts";

export interface Outbox {
  /** Sends a message at a time of `performance.now()`, in seconds. Those of one time keep their order. */
  add(message: MidiMessage, time: number): void;
  /** Sends what is due. It never throws: a failure is reported, and ends the outbox. */
  flush(): void;
  /** Resolves once what is due soon has gone. Of the rest, only what ends a sound is sent, and early. */
  finish(): Promise<void>;
  /** Forgets all that waits. */
  clear(): void;
}

/** Timers fire up to about a millisecond late, so they are set this many seconds early. */
const TIMER_SLACK = 0.001;
/**
 * A message may go this many seconds before its time. Timers count whole milliseconds, and Deno's shortest takes two,
 * so to wait again would be no nearer. Going early leaves the most room for the system's own delays.
 */
const EARLIEST = 0.0018;
/** The most seconds ahead for which closing waits. */
const LONGEST_WAIT = 1;
/** A timer is set again after this many seconds, since a delay of over 24 days overflows. */
const LONGEST_TIMER = 3600;

export function secondsNow(): number {
  return performance.now() / 1000;
}

export function toBytes(message: MidiMessage): number[] {
  return Array.from(encodeMidi([message]));
}

function endsSound(message: MidiMessage): boolean {
  return message.type === "noteOn"
    ? message.velocity === 0
    : ["noteOff", "controlChange", "stop"].includes(message.type);
}

export function createOutbox(port: OpenPort, onFailure: () => void): Outbox {
  let waiting: { time: number; readonly bytes: number[]; readonly endsSound: boolean }[] = [];
  let isSorted = true,
    lastTime = 0,
    timer: ReturnType<typeof setTimeout> | undefined,
    onEmpty: (() => void) | undefined;

  function clear(): void {
    [waiting, lastTime] = [[], 0];
    clearTimeout(timer);
    onEmpty?.();
  }

  function flush(): void {
    clearTimeout(timer);
    if (!isSorted) waiting.sort((a, b) => a.time - b.time);
    isSorted = true;
    const horizon = secondsNow() + port.lookahead + EARLIEST;
    const count = waiting.findIndex(({ time }) => time > horizon);
    try {
      for (const { bytes, time } of waiting.splice(0, count < 0 ? waiting.length : count)) {
        port.send(bytes, Math.max(time, 0));
        lastTime = Math.max(lastTime, time);
      }
    } catch {
      clear();
      return onFailure();
    }
    if (waiting.length === 0) return onEmpty?.();
    const delay = waiting[0].time - port.lookahead - TIMER_SLACK - secondsNow();
    timer = setTimeout(flush, 1000 * Math.min(Math.max(delay, 0), LONGEST_TIMER));
  }

  return {
    add(message, time): void {
      if (time < (waiting.at(-1)?.time ?? time)) isSorted = false;
      waiting.push({ time, bytes: toBytes(message), endsSound: endsSound(message) });
    },
    flush,
    clear,
    async finish(): Promise<void> {
      // What the port already has cannot be taken back, and closing the port too soon would drop it.
      const limit = secondsNow() + LONGEST_WAIT;
      const end = Math.max(lastTime, waiting.findLast(({ time }) => time <= limit)?.time ?? 0);
      waiting = waiting.filter((entry) => entry.time <= end || entry.endsSound);
      for (const entry of waiting) entry.time = Math.min(entry.time, end);
      await new Promise<void>((resolve) => {
        onEmpty = resolve;
        flush();
      });
      const left = port.lookahead > 0 ? lastTime - secondsNow() : 0;
      if (left > 0) await new Promise((resolve) => setTimeout(resolve, 1000 * (left + TIMER_SLACK)));
    },
  };
}
