// What a scene is. The same scene file is rendered to a PNG by `main.ts` and runs live in the playground, so it uses
// the standard Canvas 2D interface, the library's public exports and the helpers in `draw/`, and never `Deno.*`.

/// <reference lib="dom" />

import type { ControllerProfile, LightFrame, MidiInputEvent } from "../midi/mod.ts";
import type { Camera, Orbit } from "./draw/camera.ts";

/** A slider. */
export interface NumberParameter {
  readonly about: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** 1 allows whole numbers only. */
  readonly step?: number;
}

/** A menu. */
export interface ChoiceParameter {
  readonly about: string;
  readonly value: string;
  readonly choices: readonly string[];
}

/** A checkbox. */
export interface SwitchParameter {
  readonly about: string;
  readonly value: boolean;
}

/** A user's own file: a path on the command line, a file picker in the playground. */
export interface FileParameter {
  readonly about: string;
  /** The extension to offer, such as `".json"`. */
  readonly accept: string;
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

/** The value of each parameter. Changing one starts the scene again. */
export type Values<P extends Parameters> = { readonly [Name in keyof P]: ValueOf<P[Name]> };

/** What `init` is given. */
export interface Setup<P extends Parameters = Parameters> {
  readonly values: Values<P>;
  readonly seed: number;
  /** Reports how much of a slow `init` is done, from 0 to 1. */
  progress(fraction: number): void;
}

/** The mouse, a finger, or the keyboard's cursor. */
export interface Pointer {
  /** In canvas pixels; `rayThrough(camera, x, y)` turns them into the world. */
  readonly x: number;
  readonly y: number;
  readonly held: boolean;
  /** True in the one frame in which it went down. */
  readonly pressed: boolean;
  /** True in the one frame in which it came up. */
  readonly released: boolean;
}

/** What `step` and `draw` are given. */
export interface Frame<P extends Parameters = Parameters> {
  readonly values: Values<P>;
  readonly seed: number;
  /** Seconds since `init`, this step included. */
  readonly time: number;
  /** Seconds since the last step: 1/60 on the command line, and at most 1/20 in the playground. */
  readonly dt: number;
  /** The canvas's size in pixels. Any size and shape must give a good picture. */
  readonly width: number;
  readonly height: number;
  /** The scene's `orbit`, as the user has turned and zoomed it. */
  readonly camera: Camera;
  /** Absent until the user takes over, so a scene plays by itself without it. */
  readonly pointer?: Pointer;
  /** What a real pad controller did during this step, if the playground has one connected. */
  readonly controller?: { readonly events: readonly MidiInputEvent[] };
}

export interface Scene<P extends Parameters = Parameters, State = unknown> {
  readonly title: string;
  /** One sentence, for the gallery and `--list`. */
  readonly about: string;
  /** What the pointer does, such as "Drag to fling a planet." Without it, dragging turns the camera. */
  readonly pointerHint?: string;
  readonly parameters: P;
  /** Where the camera starts. A flat scene has none. */
  readonly orbit?: Orbit;
  /** The second at which the PNG is taken; 0 when left out. */
  readonly still?: number;
  /** The second at which the GIF starts, and that at which it ends; 0 and 3 when left out. */
  readonly clip?: readonly [start: number, end: number];
  /** Whether `init` takes long. The playground then runs it in a worker, so the state must survive `structuredClone`. */
  readonly slow?: boolean;
  init(setup: Setup<P>): State | Promise<State>;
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
export function defineScene<const P extends Parameters, State>(scene: Scene<P, State>): Scene<P, State> {
  return scene;
}
