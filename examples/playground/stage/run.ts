// One run of a scene: its state, its clock and its values, and the calls of its functions. It knows of no worker or
// page.

import type { Orbit } from "../../draw/camera.ts";
import { makeFrame } from "../../frame.ts";
import type { Frame, Parameters, Pointer, Scene, Values } from "../../scene.ts";
import type { Moment } from "../input/timeline.ts";

export interface Run {
  readonly values: Values<Parameters>;
  readonly seed: number;
  readonly time: number;
  readonly state: unknown;
  /** The step that was taken last. */
  readonly moment: Moment;
}

/** The canvas's size in pixels, and the camera. */
export interface Shot {
  readonly width: number;
  readonly height: number;
  readonly orbit?: Orbit;
}

export function beginRun(values: Run["values"], seed: number, state: unknown): Run {
  return { values, seed, time: 0, state, moment: { dt: 0 } };
}

export function frameOf({ values, seed, time, moment }: Run, { width, height, orbit }: Shot): Frame {
  const inPixels = (pointer: Pointer): Pointer => ({ ...pointer, x: pointer.x * width, y: pointer.y * height });
  const pointer = moment.pointer && inPixels(moment.pointer), pointers = moment.pointers?.map(inPixels);
  return makeFrame({ values, seed, time, dt: moment.dt, width, height, pointer, pointers }, orbit);
}

export function stepRun(scene: Scene, run: Run, moment: Moment, shot: Shot, controller?: Frame["controller"]): Run {
  const moved = { ...run, time: run.time + moment.dt, moment };
  const values = { ...run.values, ...scene.adjust?.(frameOf(moved, shot)) } as Run["values"];
  const frame = { ...frameOf(moved, shot), values, controller };
  return { ...moved, values, state: scene.step ? scene.step(run.state, frame) : run.state };
}

/** `fresh`, with the user's work and the clock of `previous` if the scene can carry them over. */
export function carryRun(scene: Scene, previous: Run, fresh: Run, shot: Shot): Run {
  if (!scene.carry) return fresh;
  const carried = { ...fresh, time: previous.time, moment: previous.moment };
  return { ...carried, state: scene.carry(previous.state, fresh.state, frameOf(carried, shot)) };
}
