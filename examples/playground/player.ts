// Steps and draws one run of a scene, at the resolution that the machine keeps up with.

import { clamp } from "../draw/math.ts";
import { makeFrame } from "../frame.ts";
import type { Frame, Scene, Setup } from "../scene.ts";
import type { Controller } from "./controller.ts";
import type { Input } from "./input.ts";

export interface Player {
  step(dt: number, controller?: Controller): void;
  /** With `isLive`, it trades pixels for speed. Otherwise it draws at the screen's own resolution. */
  draw(isLive: boolean): void;
  /** The frame time and the resolution, in words. */
  timing(): string;
  files(): Promise<Record<string, Uint8Array>>;
}

const DRAW_BUDGET_MS = 28, FEWEST_PIXELS = 480 * 270, MOST_PIXELS = 1600 * 900;
/** Resolution is judged once in this many frames, so that it does not flicker. */
const FRAMES_PER_REVIEW = 12;

export function createPlayer(
  canvas: HTMLCanvasElement,
  input: Input,
  scene: Scene,
  { values, seed }: Omit<Setup, "progress">,
  state: unknown,
): Player {
  const context = canvas.getContext("2d")!;
  let time = 0, stepMs = 0, drawMs = 0, livePixels = 2 * FEWEST_PIXELS, liveFrames = 0;
  let last: Pick<Frame, "dt" | "pointer"> = { dt: 1 / 60 };

  const frame = (): Frame =>
    makeFrame({ values, seed, time, ...last, width: canvas.width, height: canvas.height }, input.orbit());

  function resize(pixels: number): void {
    const { clientWidth, clientHeight } = canvas;
    const zoom = Math.min(devicePixelRatio, Math.sqrt(pixels / (clientWidth * clientHeight)));
    const width = Math.round(clientWidth * zoom), height = Math.round(clientHeight * zoom);
    if (width === canvas.width && height === canvas.height || !(width > 0 && height > 0)) return;
    const { pointer } = last, stretch = width / canvas.width;
    if (pointer) last = { ...last, pointer: { ...pointer, x: pointer.x * stretch, y: pointer.y * stretch } };
    Object.assign(canvas, { width, height });
  }

  return {
    step(dt: number, controller?: Controller): void {
      if (!scene.step) return;
      const start = performance.now();
      time += dt;
      last = { dt, pointer: input.takePointer(canvas.width, canvas.height) };
      state = scene.step(state, { ...frame(), controller: controller?.poll(dt) });
      if (scene.lights) controller?.show(scene.lights(state, controller.profile));
      stepMs += (performance.now() - start - stepMs) / 4;
    },
    draw(isLive: boolean): void {
      const spare = DRAW_BUDGET_MS / drawMs;
      if (isLive && ++liveFrames % FRAMES_PER_REVIEW === 0 && (spare < 0.85 || spare > 1.4)) {
        livePixels = clamp(livePixels * clamp(spare, 0.5, 1.5), FEWEST_PIXELS, MOST_PIXELS);
      }
      resize(isLive ? livePixels : MOST_PIXELS);
      const start = performance.now();
      context.save();
      scene.draw(context, state, frame());
      context.restore();
      drawMs += (performance.now() - start - drawMs) / (isLive ? 4 : 1);
    },
    timing: () => `step ${stepMs.toFixed(1)} ms · draw ${drawMs.toFixed(1)} ms · ${canvas.width}×${canvas.height}`,
    files: async () => await scene.files?.(state, frame()) ?? {},
  };
}
