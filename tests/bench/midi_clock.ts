// A worker that sends a clock to a virtual port in real time, and reports how late each tick came.

import { createVirtualMidiDevice, openMidi } from "../../midi/jzz.ts";
import { createMidiClock, stepMidiClock } from "../../midi/mod.ts";

/** Milliseconds after their places; an early one is negative. */
export interface ClockErrors {
  /** Of ticks sent with a delay. */
  timed: number[];
  /** Of ticks sent as soon as a frame has them. */
  untimed: number[];
  /** Of timers alone. No message can be more punctual than the machine lets a timer be. */
  bare: number[];
}

const SECONDS = 5, TICKS_A_SECOND = 48;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The loop runs at about 60 Hz, and is idle between its frames. */
async function sendClock(seconds: number, delay?: number): Promise<number[]> {
  await using device = await createVirtualMidiDevice("Bench drums");
  await using port = await openMidi(device.name);
  const start = performance.now() / 1000;
  let clock = createMidiClock({ tempo: 120, playing: false }), last = start;
  while (last < start + seconds) {
    await sleep(16);
    const now = performance.now() / 1000, { state, messages } = stepMidiClock(clock, { dt: now - last, now });
    port.send(messages, { delay });
    [clock, last] = [state, now];
  }
  await port.close();
  const ticks = device.drain().messages, due = Math.ceil((last - start) * TICKS_A_SECOND);
  if (ticks.length !== due) throw new Error(`Cannot time the clock: ${ticks.length} of ${due} ticks arrived`);
  return ticks.map(({ time }, i) => 1000 * (time - (start + (delay ?? 0) + i / TICKS_A_SECOND)));
}

async function timeBareTimers(): Promise<number[]> {
  const errors: number[] = [], start = performance.now();
  for (let i = 1; i <= SECONDS * TICKS_A_SECOND; i++) {
    const due = start + 1000 * i / TICKS_A_SECOND;
    await sleep(due - performance.now());
    errors.push(performance.now() - due);
  }
  return errors;
}

// The first ticks would wait for their code to be compiled.
await sendClock(0.5, 0.05);
const errors: ClockErrors = {
  timed: await sendClock(SECONDS, 0.05),
  untimed: await sendClock(SECONDS),
  bare: await timeBareTimers(),
};
(self as unknown as Worker).postMessage(errors);
