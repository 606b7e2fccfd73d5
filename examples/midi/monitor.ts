// `deno task midi monitor`.

import { openMidi } from "../../midi/jzz.ts";
import * as midi from "../../midi/mod.ts";
import { frames, type Request } from "./frames.ts";
import { ANY_DEVICE } from "./ports.ts";

export async function monitor(request: Request): Promise<void> {
  const known = midi.CONTROLLER_PROFILES.flatMap(({ ports }) => ports);
  await using port = await openMidi(request.port ?? [...known, ANY_DEVICE], { only: "input" });
  request.print(`Listening to ${port.input}. Ctrl+C stops.`);
  let input = midi.createMidiInput(), tempo = 0;
  const start = performance.now() / 1000;

  for await (const { messages, dt } of frames(port, request)) {
    // These two come many times a second, and would bury the rest.
    for (const message of messages.filter(({ type }) => type !== "clock" && type !== "activeSensing")) {
      request.print(`${Math.max(message.time - start, 0).toFixed(3).padStart(8)}  ${describeMessage(message)}`);
    }
    input = midi.stepMidiInput(input, { messages, dt }).state;
    const measured = midi.getTempo(input) ?? tempo;
    if (Math.abs(measured - tempo) < 1) continue;
    tempo = measured;
    request.print(`Clock at ${tempo.toFixed(0)} BPM`);
  }
}

function describeMessage({ time: _, ...message }: midi.TimedMidiMessage): string {
  const bytes = Array.from(midi.encodeMidi([message]), (byte) => byte.toString(16).toUpperCase().padStart(2, "0"));
  const fields = Object.entries(message).filter(([name]) => name !== "type" && name !== "data")
    .map(([name, value]) => name === "note" ? `note ${value} (${midi.noteToName(Number(value))})` : `${name} ${value}`);
  return [bytes.join(" ").padEnd(8), message.type, ...fields].join("  ");
}
