// What a scene is. The same scene file is rendered to a PNG by `main.ts` and runs live in the playground, so it uses
// the standard Canvas 2D interface, the library's public exports and the helpers in `draw/`. It never uses `Deno.*`,
// or `document`, since the playground runs it in a worker.

/// <reference lib="dom" />

import type { ControllerProfile, LightFrame, MidiInputEvent } from "../midi/mod.ts";
import type { Camera, Orbit } from "./draw/camera.ts";

interface BaseParameter {
  readonly about: string;
  /** Whether `step` and `draw` read it from their frame, so that the scene plays on when it changes. */
  readonly live?: boolean;
  /** The file parameter that it applies to. The playground offers it only once there is a file. */
  readonly needs?: string;
}

/** A slider. */
export interface NumberParameter extends BaseParameter {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** 1 allows whole numbers only. */
  readonly step?: number;
}

/** A menu. */
export interface ChoiceParameter extends BaseParameter {
  readonly value: string;
  readonly choices: readonly string[];
}

/** A checkbox. */
export interface SwitchParameter extends BaseParameter {
  readonly value: boolean;
}

/** A user's own file: a path on the command line, a file picker in the playground. */
export interface FileParameter extends BaseParameter {
  /** The extensions to offer, such as `".json"` or `".png,.raw"`. */
  readonly accept: string;
  /** The text of a file to start from, which the playground offers to save. */
  readonly sample?: string;
}

export type Parameter = NumberParameter | ChoiceParameter | SwitchParameter | FileParameter;
export type Parameters = Readonly<Record<string, Parameter>>;

export interface UserFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

type ValueOf<P> = P extends { choices: readonly (infer Choice)[] } ? Choice
  : P extends { accept: string } ? UserFile | undefined
  : P extends { value: number } ? number
  : boolean;

/** The value of each parameter. Changing one that is not `live` calls `init` again. */
export type Values<P extends Parameters> = { readonly [Name in keyof P]: ValueOf<P[Name]> };

/** What `init` is given. */
export interface Setup<P extends Parameters = Parameters> {
  readonly values: Values<P>;
  readonly seed: number;
  /** Reports how much of a slow `init` is done, from 0 to 1. */
  progress(fraction: number): void;
  /** Tells the user of something doubtful in their file, which the scene has used all the same. */
  warn(message: string): void;
}

/** The mouse, a finger, or the keyboard's cursor. */
export interface Pointer {
  /** Tells fingers apart. The mouse and the keyboard are 0. */
  readonly id: number;
  /** In canvas pixels; `rayThrough(camera, x, y)` turns them into the world. */
  readonly x: number;
  readonly y: number;
  readonly held: boolean;
  /** True in the one step in which it went down. Each press and release has a step of its own, at its own place. */
  readonly pressed: boolean;
  /** True in the one step in which it came up. A click acts on this, and not on `pressed`. */
  readonly released: boolean;
  /** True instead of `released` when a touch was taken away, or became part of a pinch: drop what it began. */
  readonly cancelled: boolean;
}

/** What `step` and `draw` are given. */
export interface Frame<P extends Parameters = Parameters> {
  readonly values: Values<P>;
  readonly seed: number;
  /** Seconds since `init`, this step included. */
  readonly time: number;
  /**
   * Seconds since the last step: 1/60 on the command line. In the playground it is at most 1/20, and 0 for input
   * that comes while paused, or at the same moment as the last.
   */
  readonly dt: number;
  /** The canvas's size in pixels. Any size and shape must give a good picture. */
  readonly width: number;
  readonly height: number;
  /** The scene's `orbit`, as the user has turned and zoomed it. */
  readonly camera: Camera;
  /** Absent while the demo plays. From the user's first input it stays, until they ask for the demo again. */
  readonly pointer?: Pointer;
  /** `pointer`, and in a scene that is `multiTouch` every other finger that is down. */
  readonly pointers?: readonly Pointer[];
  /** What a real pad controller did during this step, if the playground has one connected. */
  readonly controller?: { readonly events: readonly MidiInputEvent[] };
}

/**
 * Work too slow for a frame. The playground does one job at a time in a worker, while the scene plays on, so jobs and
 * results must survive `structuredClone`. The command line does all that are wanted, after `init` and each step.
 */
export interface Background<P extends Parameters, State, Job, Result> {
  /** The job that is wanted most, if any is. It is not asked again until that job's result has been taken. */
  next(state: State, frame: Frame<P>): Job | undefined;
  /** Whether only `draw` and `files` need the results. The command line then does jobs just for the frames it draws. */
  readonly onlyDrawn?: boolean;
  /** How much of the first picture is ready, from 0 to 1, for the playground's bar; nothing once it all is. */
  progress?(state: State, frame: Frame<P>): number | undefined;
  run(job: Job): Result;
  take(state: State, result: Result, job: Job): State;
}

export interface Scene<P extends Parameters = Parameters, State = unknown, Job = unknown, Result = unknown> {
  readonly title: string;
  /** One sentence, for the gallery and `--list`. */
  readonly about: string;
  /** What the pointer does, such as "Drag to fling a planet." Without it, dragging turns the camera. */
  readonly pointerHint?: string;
  /** Whether each finger is a pointer. Otherwise a second finger cancels the first, and the two turn the camera. */
  readonly multiTouch?: boolean;
  /** Whether the wheel and a pinch close in on the place under them, and not on the middle, to reach small controls. */
  readonly zoomsToPointer?: boolean;
  readonly parameters: P;
  /** Say `false` if the seed changes nothing, and the playground does not offer it. */
  readonly seeded?: boolean;
  /** Where the camera starts. A flat scene has none. */
  readonly orbit?: Orbit;
  /** The second at which the PNG is taken; 0 when left out. */
  readonly still?: number;
  /** The second at which the GIF starts, and that at which it ends; 0 and 3 when left out. */
  readonly clip?: readonly [start: number, end: number];
  /**
   * Whether `init` takes long. The playground then runs it in a worker, so the state must survive `structuredClone`.
   */
  readonly slow?: boolean;
  init(setup: Setup<P>): State | Promise<State>;
  /** Moves the user's work from the `previous` state into the `fresh` one that a new value or seed has made. */
  carry?(previous: State, fresh: State, frame: Frame<P>): State;
  /** The `live` parameters that the pointer sets in this step. Their controls, and the address, follow. */
  adjust?(frame: Frame<P>): Partial<Values<P>> | undefined;
  readonly background?: Background<P, State, Job, Result>;
  /** A scene without one does not move. */
  step?(state: State, frame: Frame<P>): State;
  /** Paints the whole canvas. It may be called for any number of steps, or twice for one. */
  draw(context: CanvasRenderingContext2D, state: State, frame: Frame<P>): void;
  /** What a real controller's pads should show. The playground offers to connect one to a scene that has this. */
  lights?(state: State, profile: ControllerProfile): LightFrame;
  /** More files to write beside the PNG, by name, made from the state at `still`. */
  files?(state: State, frame: Frame<P>): Promise<Record<string, Uint8Array>>;
}

/** Infers a scene's parameters and state, so that `values` is typed. */
export function defineScene<const P extends Parameters, State, Job, Result>(
  scene: Scene<P, State, Job, Result>,
): Scene<P, State, Job, Result> {
  return scene;
}
