// Plays a scene from its start, and takes its PNG, its GIF and its other files on the way.

import { GifEncoder } from "@napi-rs/canvas";
import { makeFrame } from "../frame.ts";
import type { Frame, Parameters, Scene, Values } from "../scene.ts";
import { canvasToPng, createContext, loadFonts } from "./canvas.ts";
import type { Reporter } from "./progress.ts";

/** What to render of one scene. */
export interface Job {
  readonly name: string;
  readonly values: Values<Parameters>;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  readonly at: number | undefined;
  readonly animate: boolean;
}

const STEPS_PER_SECOND = 60;
const STEPS_PER_GIF_FRAME = 4;

function paint(scene: Scene, state: unknown, frame: Frame): CanvasRenderingContext2D {
  const context = createContext(frame.width, frame.height);
  scene.draw(context, state, frame);
  return context;
}

/** Does every background job that the scene wants by now, when the share `played` of its steps is done. */
function finishJobs({ background }: Scene, state: unknown, frame: Frame, report: Reporter, played: number): unknown {
  for (let job; (job = background?.next(state, frame)) !== undefined;) {
    const prepared = background!.progress?.(state, frame);
    report(prepared === undefined ? "playing" : "preparing", prepared ?? played);
    state = background!.take(state, background!.run(job), job);
  }
  return state;
}

/** Returns the files, by name. */
export async function film(scene: Scene, job: Job, report: Reporter = () => {}): Promise<Record<string, Uint8Array>> {
  const { name, values, seed, width, height } = job;
  const toStep = (seconds: number): number => scene.step ? Math.round(seconds * STEPS_PER_SECOND) : 0;
  const stillStep = toStep(job.at ?? scene.still ?? 0);
  const [clipStart, clipEnd] = job.animate ? (scene.clip ?? [0, 3]).map(toStep) : [0, 0];
  const gifSize = { width: width >> 1, height: height >> 1 };
  const gif = clipEnd > clipStart
    ? new GifEncoder(gifSize.width, gifSize.height, { repeat: 0, quality: 10 })
    : undefined;
  const files: Record<string, Uint8Array> = {};

  if (Object.values(values).some((value) => typeof value === "object")) loadFonts();
  const progress = (fraction: number): void => report("preparing", fraction);
  let state = await scene.init({ values, seed, progress, warn: (message) => console.warn(`${name}: ${message}`) });
  for (let step = 0, last = Math.max(stillStep, clipEnd - 1); step <= last; step++) {
    const played = step / (last + 1);
    report("playing", played);
    const isInGif = step >= clipStart && step < clipEnd && (step - clipStart) % STEPS_PER_GIF_FRAME === 0;
    const moment = { values, seed, time: step / STEPS_PER_SECOND, dt: 1 / STEPS_PER_SECOND };
    const frame = makeFrame({ ...moment, width, height }, scene.orbit);
    if (step > 0) state = scene.step!(state, frame);
    if (step === stillStep || !scene.background?.onlyDrawn) state = finishJobs(scene, state, frame, report, played);
    if (step === stillStep) {
      files[`${name}.png`] = await canvasToPng(paint(scene, state, frame));
      Object.assign(files, await scene.files?.(state, frame));
    }
    if (gif && isInGif) {
      const small = makeFrame({ ...moment, ...gifSize }, scene.orbit);
      const context = paint(scene, state = finishJobs(scene, state, small, report, played), small);
      const { data } = context.getImageData(0, 0, gifSize.width, gifSize.height);
      const delay = 1000 * STEPS_PER_GIF_FRAME / STEPS_PER_SECOND;
      gif.addFrame(new Uint8Array(data.buffer), gifSize.width, gifSize.height, { delay: Math.round(delay) });
    }
  }
  if (gif) files[`${name}.gif`] = gif.finish();
  return files;
}
