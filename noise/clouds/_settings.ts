// Checks the options, and fills in the defaults that do not come from a recipe.

import {
  checkBetween,
  checkChoice,
  checkInteger,
  checkObject,
  checkSeed,
  invalidNumber,
  readDirection,
  readInteger,
  readRgb,
  wrongValue,
} from "../../_internal/check.ts";
import type { Rgb, Vec3 } from "../../_internal/types.ts";
import type { CloudOptions, CloudProjection, CloudType } from "./types.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

type ScriptParameters = Required<
  Pick<CloudOptions, "octaves" | "persistence" | "contrastLow" | "contrastHigh" | "brightnessOffset">
>;

interface Motion {
  /** Seconds for which the shapes have been changing. */
  readonly age: number;
  /** How far the wind has carried the clouds right and down, in textures, from 0 to 1. A sphere turns by `shiftU`. */
  readonly shiftU: number;
  readonly shiftV: number;
}

export interface Settings extends Size, Motion {
  readonly type: CloudType;
  readonly projection: CloudProjection;
  readonly seed: number;
  readonly scale: number;
  readonly cover?: number;
  readonly color?: Rgb;
  readonly shadeColor?: Rgb;
  /** Of length 1. */
  readonly sun: Vec3;
  readonly script: ScriptParameters;
}

export const ACTION = "generate clouds";
export const DEFAULT_SCALE = 5;

const TYPES: readonly CloudType[] = ["cumulus", "stratus", "cirrus", "altocumulus", "storm", "classic"];
const PROJECTIONS: readonly CloudProjection[] = ["flat", "equirectangular", "cube"];
const LONGEST_SIDE = 16384;
const MOST_PIXELS = 8192 * 8192;
const DEFAULT_SUN = { x: -0.5, y: 0.8, z: 0.3 };
const CALM = { x: 0, y: 0 };
/** The script scrolls by 0.001 and 0.0005 a frame, taken at 60 Hz. */
const CLASSIC_WIND = { x: 0.06, y: 0.03 };

function readHeight({ height }: CloudOptions, width: number, projection: CloudProjection): number {
  if (projection === "cube") {
    if (height === undefined || height === 6 * width) return 6 * width;
    throw invalidNumber(ACTION, "height", `left out for a cube, or its six faces' ${6 * width}`, height);
  }
  if (height !== undefined) return readInteger(ACTION, "height", height, 1, LONGEST_SIDE);
  return projection === "flat" ? width : Math.ceil(width / 2);
}

function readSize(options: CloudOptions, isClassic: boolean, projection: CloudProjection): Size {
  const { width = isClassic ? 128 : 512 } = options;
  checkInteger(ACTION, { width }, 1, LONGEST_SIDE);
  const height = readHeight(options, width, projection);
  if (width * height > MOST_PIXELS) {
    throw wrongValue(ACTION, "width × height", `at most ${MOST_PIXELS}`, width * height);
  }
  return { width, height };
}

function readMotion(options: CloudOptions, isClassic: boolean): Motion {
  const { time = 0, evolution = isClassic ? 0 : 1, wind = isClassic ? CLASSIC_WIND : CALM } = options;
  checkBetween(ACTION, { time }, -1e12, 1e12);
  checkBetween(ACTION, { evolution }, 0, 1000);
  checkObject(ACTION, { wind });
  checkBetween(ACTION, { "wind.x": wind.x, "wind.y": wind.y }, -1000, 1000);
  const right = wind.x * time, down = -wind.y * time;
  return { age: time * evolution, shiftU: right - Math.floor(right), shiftV: down - Math.floor(down) };
}

function readScript(options: CloudOptions): ScriptParameters {
  const { octaves = 6, persistence = 0.6, contrastLow = 0, contrastHigh = 1, brightnessOffset = 0 } = options;
  checkInteger(ACTION, { octaves }, 1, 16);
  checkBetween(ACTION, { persistence }, 0, 10);
  checkBetween(ACTION, { contrastLow, brightnessOffset }, -1, 1);
  checkBetween(ACTION, { contrastHigh }, 0, 1);
  return { octaves, persistence, contrastLow, contrastHigh, brightnessOffset };
}

export function readSettings(options: CloudOptions): Settings {
  checkObject(ACTION, { options });
  const { type = "cumulus", seed = 0, scale = DEFAULT_SCALE, cover, color, shadeColor, sun = DEFAULT_SUN } = options;
  checkChoice(ACTION, { type }, TYPES);
  const { projection = "flat" } = options;
  checkChoice(ACTION, { projection }, PROJECTIONS);
  if (type === "classic" && projection !== "flat") {
    throw wrongValue(ACTION, "projection", '"flat" for the type "classic"', projection);
  }
  checkSeed(ACTION, seed);
  checkBetween(ACTION, { scale }, 1, 20);
  if (cover !== undefined) checkBetween(ACTION, { cover }, 0, 1);
  return {
    ...readSize(options, type === "classic", projection),
    ...readMotion(options, type === "classic"),
    type,
    projection,
    seed,
    scale,
    cover,
    color: color === undefined ? color : readRgb(ACTION, "color", color),
    shadeColor: shadeColor === undefined ? shadeColor : readRgb(ACTION, "shadeColor", shadeColor),
    sun: readDirection(ACTION, "sun", sun),
    script: readScript(options),
  };
}
