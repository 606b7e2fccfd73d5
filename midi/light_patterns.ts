import { checkBetween, checkChoice, checkObject, checkSeed, readInteger } from "../_internal/check.ts";
import { hashInteger, randomAt } from "../_internal/hash.ts";
import type { Rgb } from "../_internal/types.ts";
import { readColor } from "./_lights/colors.ts";
import { readGrid } from "./_profile/grid.ts";
import {} from "./_wire.ts";
import type { PadLight } from "./light_types.ts";
import type { ControllerDescription, Pad, PadColorName, PadGrid } from "./profile_types.ts";

/** Options for {@linkcode generateLightPattern}. */
export interface LightPatternOptions {
  /**
   * A ring that spreads, comets that run clockwise round the grid, diagonal bands of colour, or random twinkles.
   * @default {"rainbow"}
   */
  readonly pattern?: "ripple" | "chase" | "rainbow" | "sparkle";
  /**
   * Seconds for one ring, lap, turn of the colours or twinkle, from 0.01 to 3,600.
   * @default {2}
   */
  readonly period?: number;
  /** The one colour of a ripple, chase or sparkle. Left out, each ring, lap or twinkle has its own. */
  readonly color?: PadColorName | Rgb;
  /** Where a ripple starts, which may be between pads. Left out, it is the middle of the grid. */
  readonly center?: Pick<Pad, "row" | "column">;
  /** The bank to light. Left out, all are lit, which takes more messages. */
  readonly bank?: number;
  /**
   * Picks the sparkles.
   * @default {0}
   */
  readonly seed?: number;
}

/** One moment of a pattern. */
interface Moment {
  readonly grid: PadGrid;
  /** Periods since time 0. */
  readonly cycles: number;
  readonly center: Pad;
  readonly seed: number;
}

/** A pad's hue, in turns from red, and its brightness. */
interface Glow {
  readonly hue: number;
  readonly brightness: number;
}

const ACTION = "generate light pattern";
const LATEST_TIME = 1e10;
/** Hues this far apart never repeat, and neighbours always differ. */
const GOLDEN_TURN = 0.381966;
/** Pads from the crest of a ripple to its dark edge. */
const RIPPLE_WIDTH = 1.2;
/** The part of its ring that a comet covers. */
const COMET_LENGTH = 0.6;
/** The chance that a pad twinkles in a period. */
const SPARKLE_CHANCE = 0.6;

const PATTERNS = { ripple, chase, rainbow, sparkle };

/**
 * Returns a demo-mode pattern at `time` seconds, as a light frame. It lists only lit pads, so it layers over another.
 *
 * @example A ripple starts at the pad that was hit
 * ```ts
 * import { generateLightPattern, LAUNCHPAD_X } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const center = { row: 2, column: 5 };
 * const frame = generateLightPattern(LAUNCHPAD_X, 0, { pattern: "ripple", center, color: "cyan" });
 * assertEquals(frame.filter((light) => light.brightness === 1), [{ ...center, color: "cyan", brightness: 1 }]);
 * ```
 */
export function generateLightPattern(
  profile: ControllerDescription,
  time: number,
  options: LightPatternOptions = {},
): PadLight[] {
  const grid = readGrid(ACTION, profile);
  checkBetween(ACTION, { time }, -LATEST_TIME, LATEST_TIME);
  checkObject(ACTION, { options });
  const { pattern = "rainbow", period = 2, seed = 0 } = options;
  checkChoice(ACTION, { pattern }, Object.keys(PATTERNS));
  checkBetween(ACTION, { period }, 0.01, 3600);
  checkSeed(ACTION, seed);
  const color = options.color === undefined ? undefined : readColor(ACTION, "color", options.color);
  const bank = options.bank !== undefined && { bank: readInteger(ACTION, "bank", options.bank, 0, grid.banks - 1) };
  if (grid.rows === 0) return [];
  const moment = { grid, cycles: time / period, center: readCenter(grid, options.center), seed };

  const frame: PadLight[] = [];
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const { hue, brightness } = PATTERNS[pattern]({ row, column }, moment);
      if (brightness <= 0) continue;
      frame.push({ row, column, ...bank, color: color && pattern !== "rainbow" ? color : hueToRgb(hue), brightness });
    }
  }
  return frame;
}

function readCenter({ rows, columns }: PadGrid, center: Pad = { row: (rows - 1) / 2, column: (columns - 1) / 2 }): Pad {
  checkObject(ACTION, { center });
  checkBetween(ACTION, { "center.row": center.row }, 0, rows - 1);
  checkBetween(ACTION, { "center.column": center.column }, 0, columns - 1);
  return center;
}

function fraction(value: number): number {
  return value - Math.floor(value);
}

function hueToRgb(hue: number): Rgb {
  const channel = (peak: number): number => Math.min(Math.max(Math.abs(6 * fraction(hue - peak) - 3) - 1, 0), 1);
  return { r: channel(0), g: channel(1 / 3), b: channel(2 / 3) };
}

function ripple({ row, column }: Pad, { grid, cycles, center }: Moment): Glow {
  const toFarCorner = Math.hypot(
    Math.max(center.row, grid.rows - 1 - center.row),
    Math.max(center.column, grid.columns - 1 - center.column),
  );
  const radius = fraction(cycles) * (toFarCorner + RIPPLE_WIDTH);
  const fromCrest = Math.abs(Math.hypot(row - center.row, column - center.column) - radius);
  return { hue: 0.5 + Math.floor(cycles) * GOLDEN_TURN, brightness: 1 - fromCrest / RIPPLE_WIDTH };
}

/** Each of the grid's nested rings has one comet. */
function chase({ row, column }: Pad, { grid, cycles }: Moment): Glow {
  const ring = Math.min(row, column, grid.rows - 1 - row, grid.columns - 1 - column);
  const x = column - ring, width = grid.columns - 1 - 2 * ring;
  const y = row - ring, height = grid.rows - 1 - 2 * ring;
  // Clockwise from the bottom left: up and along the top, then down and back. A ring one pad thick is a line.
  const isLine = width === 0 || height === 0;
  const length = isLine ? width + height + 1 : 2 * (width + height);
  const place = x === 0 || y === height ? x + y : length - x - y;
  const laps = cycles - place / length;
  return { hue: (Math.floor(laps) + ring) * GOLDEN_TURN, brightness: 1 - fraction(laps) / COMET_LENGTH };
}

function rainbow({ row, column }: Pad, { grid, cycles }: Moment): Glow {
  return { hue: (row + column) / (grid.rows + grid.columns - 1) - cycles, brightness: 1 };
}

function sparkle({ row, column }: Pad, { cycles, seed }: Moment): Glow {
  const padKey = hashInteger(hashInteger(hashInteger(0, seed), row), column);
  const ownCycles = cycles + randomAt(padKey, 0);
  const twinkleKey = hashInteger(padKey, Math.floor(ownCycles));
  const brightness = randomAt(twinkleKey, 0) < SPARKLE_CHANCE ? (1 - fraction(ownCycles)) ** 2 : 0;
  return { hue: randomAt(twinkleKey, 1), brightness };
}
