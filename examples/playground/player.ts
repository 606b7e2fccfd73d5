// The page's end of a running scene. In each frame it sends the input to the stage, and shows the picture that returns.

import type { Scene } from "../scene.ts";
import type { Value } from "../values.ts";
import type { Controller } from "./input/controller.ts";
import { createTimeline, type Moment, type Timeline } from "./input/timeline.ts";
import { createView, type View } from "./input/view.ts";
import type { FrameReport, Stage } from "./stage.ts";
import { openWorker, type Progress } from "./stage/calls.ts";
import type { Settings } from "./stage/initialize.ts";
import { createResolution } from "./stage/resolution.ts";

export interface PlayerOptions {
  readonly canvas: HTMLCanvasElement;
  readonly name: string;
  readonly scene: Scene;
  readonly controller: Controller;
  readonly usesGpu: boolean;
  /** The values of the `live` parameters. */
  live(): Record<string, Value>;
  shown(report: FrameReport): void;
  /** The scene has thrown, and stands still until it is started again. */
  failed(error: unknown): void;
}

export interface Player {
  readonly timeline: Timeline;
  readonly view: View;
  /**
   * Returns the scene's warnings. With `carries`, the user's work is kept. A slow one that is replaced never settles.
   */
  start(setup: Settings, carries: boolean, progress: Progress): Promise<string[]>;
  setPaused(isPaused: boolean): void;
  /** Takes one step, while paused. */
  step(): void;
  redraw(): void;
  /** The scene's files. During a start, it waits, and they are the new scene's. */
  files(): Promise<Record<string, Uint8Array>>;
}

const LONGEST_STEP = 1 / 20, SINGLE_STEP = 1 / 60;
/** A picture counts as still, and software draws it at full resolution, once it has not changed for this long. */
const SETTLE_MS = 250;
/** Background results pass through the stage, so while paused it rests for this many times a frame's cost. */
const REST_WHILE_WORKING = 4;

export function createPlayer(options: PlayerOptions): Player {
  const { canvas, name, scene, controller: pads, usesGpu } = options, context = canvas.getContext("2d")!;
  const stage = openWorker<Stage>("stage.js"), opened = stage.call("open", { name, usesGpu });
  const timeline = createTimeline(), view = createView(scene.orbit, redraw), resolution = createResolution();
  let isRunning = false, isPaused = false, isStale = false, isDrawing = false;
  /** Whether frames have been missed, so that what a controller did meanwhile is stale. */
  let wasAway = false;
  /** When to draw what the background has done by then; Infinity if it is idle. */
  let revisitAt = Infinity;
  let sentAt = 0, changedAt = 0, starts = 0, isStarting = false;
  /** Steps that were asked for one by one, each with the gestures that came before it. */
  const stepped: Moment[] = [];
  const waitingForStart: (() => void)[] = [];

  function redraw(): void {
    isStale = true;
    canvas.ariaBusy = "true";
  }

  function show(report: FrameReport): void {
    const { picture } = report, { width, height } = picture;
    if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
    context.drawImage(picture, 0, 0);
    picture.close();
    if (report.lights) pads.show(report.lights);
    const now = performance.now();
    revisitAt = report.isWorking ? now + REST_WHILE_WORKING * (now - sentAt) : Infinity;
    options.shown(report);
  }

  async function playFrame(now: number): Promise<void> {
    const moves = scene.step !== undefined && !isPaused;
    const dt = moves ? Math.max(0, Math.min(LONGEST_STEP, (now - sentAt) / 1000)) : 0;
    const events = pads.poll(dt, !wasAway && (moves || stepped.length > 0));
    wasAway = false;
    if (events.length > 0) timeline.takeOver();
    const moments = [...stepped.splice(0), ...timeline.take(sentAt, now, dt)];
    if (events.length > 0 && moments.length === 0) moments.push(timeline.rest());
    sentAt = now;

    if (moments.length > 0 || isStale || now > revisitAt) changedAt = now;
    const screen = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio] as const;
    const isMoving = now - changedAt < SETTLE_MS, size = resolution.fit(...screen, isMoving);
    if (changedAt !== now && size.width === canvas.width && size.height === canvas.height) {
      canvas.ariaBusy = String(isStarting || revisitAt < Infinity);
      return;
    }
    isStale = false;
    if (!moves) canvas.ariaBusy = "true";
    const controller = events.length > 0 || pads.profile && !timeline.isDemo() ? { events } : undefined;
    const shot = { ...size, orbit: view.orbit() };
    const report = await stage.call("play", { moments, shot, live: options.live(), controller, profile: pads.profile });
    if (isMoving) resolution.review(report.drawMs, report.isOnGpu);
    show(report);
    if (moves) canvas.ariaBusy = String(isStarting || isStale);
  }

  /** One frame at a time is on its way, so a slow scene drops frames and never falls behind. */
  function tick(now: number): void {
    requestAnimationFrame(tick);
    wasAway ||= !isRunning;
    if (!isRunning || isDrawing) return;
    isDrawing = true;
    playFrame(now).catch((error) => {
      isRunning = false;
      canvas.ariaBusy = String(isStarting);
      options.failed(error);
    }).finally(() => isDrawing = false);
  }
  requestAnimationFrame(tick);
  document.addEventListener("visibilitychange", () => wasAway = true);

  return {
    timeline,
    view,
    redraw,
    async start({ values, seed }: Settings, carries: boolean, progress: Progress): Promise<string[]> {
      const ticket = ++starts, keeps = carries && isRunning && !timeline.isDemo();
      if (!keeps) timeline.reset(timeline.isDemo());
      stepped.length = 0, isStarting = true;
      redraw();
      try {
        await opened;
        const warnings = await stage.call("start", { values, seed, carries: keeps }, progress);
        isRunning = true, sentAt = performance.now();
        redraw();
        return warnings;
      } finally {
        if (ticket === starts) {
          isStarting = false;
          if (!isRunning) canvas.ariaBusy = "false";
          for (const resume of waitingForStart.splice(0)) resume();
        }
      }
    },
    setPaused(paused: boolean): void {
      isPaused = paused;
      redraw();
    },
    step(): void {
      stepped.push(...timeline.take(0, 0, 0), ...timeline.take(0, 0, SINGLE_STEP));
      redraw();
    },
    async files(): Promise<Record<string, Uint8Array>> {
      if (isStarting) await new Promise<void>((resume) => waitingForStart.push(resume));
      return await stage.call("files", undefined);
    },
  };
}
