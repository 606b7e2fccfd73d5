// `deno task midi play` and `deno task midi record`.

import { resolve } from "@std/path";
import { openMidi } from "../../midi/jzz.ts";
import * as midi from "../../midi/mod.ts";
import { frames, type Request } from "./frames.ts";
import { ANY_DEVICE } from "./ports.ts";

export interface SongRequest extends Request {
  readonly path: string;
  readonly loop: boolean;
  readonly force: boolean;
}

/** Each frame's messages are put off by this many seconds, so that they go out evenly. */
const DELAY = 0.05;

function formatTime(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Runs something that touches the file, and names the file in its error. */
async function naming<Result>(verb: string, path: string, run: () => Promise<Result>): Promise<Result> {
  try {
    return await run();
  } catch (cause) {
    const problem = cause instanceof Deno.errors.AlreadyExists
      ? "it exists; give another name, or --force"
      : (cause as Error).message.replace(/^Cannot [^:]*: /, "");
    throw new Error(`Cannot ${verb} ${path}: ${problem}`, { cause });
  }
}

function locate({ path, folder }: SongRequest): string {
  return folder === undefined ? path : resolve(folder, path);
}

export async function play(request: SongRequest): Promise<void> {
  const { path, loop } = request;
  const file = await naming("play", path, async () => midi.decodeMidiFile(await Deno.readFile(locate(request))));
  let player = midi.createMidiPlayer(file, { loop });
  const song = `${path} (${midi.getMidiNotes(file).length} notes, ${formatTime(player.duration)})`;
  await using port = await openMidi(request.port ?? ANY_DEVICE, { only: "output" });
  request.print(`Playing ${song} on ${port.output}. Ctrl+C stops.`);

  const step = (input: midi.MidiPlayerInput): void => {
    const { state, messages } = midi.stepMidiPlayer(player, input);
    player = state;
    port.send(messages, { delay: DELAY });
  };
  for await (const { dt, now, replugged } of frames(port, request)) {
    // A synthesizer that was unplugged has forgotten its sounds, and a seek sends them again.
    step({ dt, now, seek: replugged ? player.position : undefined });
    if (player.ended) break;
  }
  step({ dt: 0, playing: false });
}

export async function record(request: SongRequest): Promise<void> {
  const { path, force, print } = request, target = locate(request);
  await using port = await openMidi(request.port ?? ANY_DEVICE, { only: "input" });
  // Find out that the file cannot be written before the performance, and not after it.
  using opened = await naming(
    "record to",
    path,
    () => Deno.open(target, { write: true, create: true, createNew: !force }),
  );
  const isNew = (await opened.stat()).size === 0;
  print(`Recording ${port.input}. Ctrl+C stops and saves.`);

  let recorder = midi.createMidiRecorder({ start: performance.now() / 1000 });
  for await (const { messages, dt } of frames(port, request)) recorder = midi.recordMidi(recorder, { messages, dt });
  const file = midi.recordingToMidiFile(recorder);
  if (file.tracks[0].every(({ type }) => type === "tempo" || type === "endOfTrack")) {
    if (isNew) await Deno.remove(target);
    return print(`Nothing was played, so ${path} was not written.`);
  }
  await naming("record to", path, () => Deno.writeFile(target, midi.encodeMidiFile(file)));
  print(`Wrote ${path} (${midi.getMidiNotes(file).length} notes, ${formatTime(recorder.duration)}).`);
}
