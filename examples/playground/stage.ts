// The worker in which a scene steps and draws, so that the page stays responsive whatever a frame costs.

import type { ControllerProfile, LightFrame } from "../../midi/mod.ts";
import { loadScene } from "../catalog.ts";
import { getGpu, startGpu, waitForGpu } from "../draw/gpu.ts";
import type { Frame, Scene } from "../scene.ts";
import type { Value } from "../values.ts";
import type { Moment } from "./input/timeline.ts";
import { answerCalls, openWorker, type Progress, type Remote } from "./stage/calls.ts";
import { initialize, type Settings } from "./stage/initialize.ts";
import { beginRun, carryRun, frameOf, type Run, type Shot, stepRun } from "./stage/run.ts";
import type { SlowWork } from "./worker.ts";

export interface FrameOrder {
  readonly moments: readonly Moment[];
  readonly shot: Shot;
  /** The values of the `live` parameters. */
  readonly live: Readonly<Record<string, Value>>;
  readonly controller?: Frame["controller"];
  /** The controller to make lights for. */
  readonly profile?: ControllerProfile;
}

export interface FrameReport {
  readonly picture: ImageBitmap;
  /** The values that the scene has set itself. */
  readonly adjusted: Readonly<Record<string, Value>>;
  readonly lights?: LightFrame;
  /** Whether a background job is under way, which will change the picture. */
  readonly isWorking: boolean;
  /** How much of the first picture the background has made, until it all is. */
  readonly progress?: number;
  readonly isOnGpu: boolean;
  readonly stepMs: number;
  readonly drawMs: number;
}

const canvas = new OffscreenCanvas(1, 1);
const context = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
let name: string, scene: Scene, run: Run, shot: Shot;
/** The workers of a slow `init`, and of background jobs. */
let builder: Remote<SlowWork> | undefined, helper: Remote<SlowWork> | undefined;
/** Present while a background job is under way, and after one has failed. */
let pending: { readonly failure?: unknown } | undefined;
let lastFrameDrawn: Promise<void> | undefined;

async function open(order: { name: string; usesGpu: boolean }): Promise<void> {
  scene = await loadScene(name = order.name);
  if (order.usesGpu) startGpu();
}

/** Returns the warnings. The scene that is running plays on until the new one is ready, and for good if that fails. */
async function start(order: Settings & { carries: boolean }, progress: Progress): Promise<string[]> {
  const { values, seed, carries } = order;
  builder?.close();
  const worker = builder = scene.slow ? openWorker<SlowWork>("worker.js") : undefined;
  if (worker) progress(0);
  const { state, warnings } = worker
    ? await worker.call("initialize", { name, values, seed }, progress).finally(worker.close)
    : await initialize({ name, values, seed }, progress);
  const fresh = beginRun(values, seed, state);
  run = carries && shot ? carryRun(scene, run, fresh, shot) : fresh;
  if (pending) {
    helper?.close();
    helper = pending = undefined;
  }
  return warnings;
}

function work(): void {
  if (pending?.failure) throw pending.failure;
  const job = pending ? undefined : scene.background?.next(run.state, frameOf(run, shot));
  if (job === undefined) return;
  pending = {};
  (helper ??= openWorker<SlowWork>("worker.js")).call("work", { name, job }).then((result) => {
    run = { ...run, state: scene.background!.take(run.state, result, job) };
    pending = undefined;
    work();
  }).catch((error) => pending = { failure: error });
}

async function play(order: FrameOrder): Promise<FrameReport> {
  await lastFrameDrawn;
  const { moments, live, controller, profile } = order, began = performance.now();
  shot = order.shot;
  run = { ...run, values: { ...run.values, ...live } as Run["values"] };
  moments.forEach((moment, i) =>
    run = stepRun(scene, run, moment, shot, controller && i > 0 ? { events: [] } : controller)
  );
  const lights = profile && scene.lights?.(run.state, profile);
  work();

  const stepped = performance.now(), { width, height } = shot, frame = frameOf(run, shot);
  if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
  context.save();
  try {
    scene.draw(context, run.state, frame);
  } finally {
    context.restore();
  }
  const times = { stepMs: stepped - began, drawMs: performance.now() - stepped };
  const adjusted = Object.fromEntries(
    Object.keys(live).filter((key) => run.values[key] !== live[key]).map((key) => [key, run.values[key]]),
  );
  const picture = canvas.transferToImageBitmap();
  lastFrameDrawn = waitForGpu();
  const background = { isWorking: pending !== undefined, progress: scene.background?.progress?.(run.state, frame) };
  return { picture, adjusted, lights, isOnGpu: getGpu() !== undefined, ...background, ...times };
}

const files = async (): Promise<Record<string, Uint8Array>> => await scene.files?.(run.state, frameOf(run, shot)) ?? {};

const FUNCTIONS = { open, start, play, files };
export type Stage = typeof FUNCTIONS;
answerCalls(FUNCTIONS);
