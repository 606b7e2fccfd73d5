import { borrowVec3, readObject, wrongValue } from "../_internal/check.ts";
import { readTypedArray } from "../_internal/typed_arrays.ts";
import type { Vec3 } from "../_internal/types.ts";
import { checkStreakOptions, EXPOSURE, NO_OPTIONS } from "./_options.ts";
import type { Dust } from "./types.ts";

/** Options for {@linkcode buildDustStreaks}. */
export interface DustStreakOptions {
  /**
   * How many seconds of motion a streak shows.
   * @default {0.05}
   */
  readonly exposure?: number;
  /**
   * The longest that a streak gets, in metres.
   * @default {no limit}
   */
  readonly maxLength?: number;
}

/** A line segment for each speck, in the order of the specks: its head, then its tail. */
export interface DustStreaks {
  /** x, y and z of two vertices for each speck, as offsets from the camera's position. */
  readonly positions: Float32Array<ArrayBuffer>;
  /** Two for each speck: the speck's own at the head, and 0 at the tail. */
  readonly opacities: Float32Array<ArrayBuffer>;
}

const ACTION = "build dust streaks";
/** Far beyond any dust, and with room left in a Float32 to add a streak. */
const FARTHEST = 1e30;

function checkEach(name: string, values: Float32Array): void {
  for (let i = 0; i < values.length; i++) {
    if (!(Math.abs(values[i]) <= FARTHEST)) throw wrongValue(ACTION, `${name}[${i}]`, "finite", values[i]);
  }
}

/** Checks the arguments, and returns how many specks there are. */
function countStreaks(dust: Omit<Dust, "sizes">, velocity: Vec3, options: DustStreakOptions): number {
  readObject(ACTION, "dust", dust);
  readTypedArray(ACTION, "dust.opacities", dust.opacities, "Float32Array");
  readTypedArray(ACTION, "dust.positions", dust.positions, "Float32Array", 3 * dust.opacities.length);
  checkEach("dust.positions", dust.positions);
  checkEach("dust.opacities", dust.opacities);
  borrowVec3(ACTION, "velocity", velocity, FARTHEST);
  checkStreakOptions(ACTION, options);
  return dust.opacities.length;
}

function fill(out: DustStreaks, dust: Omit<Dust, "sizes">, { x, y, z }: Vec3, options: DustStreakOptions): DustStreaks {
  const { exposure = EXPOSURE, maxLength = Infinity } = options, { positions, opacities } = out;
  const speed = Math.sqrt(x * x + y * y + z * z);
  const seconds = speed > 0 ? Math.min(exposure, Math.min(maxLength, FARTHEST) / speed) : 0;
  // A moment ago the camera was further back, so the speck was further along its velocity.
  for (let i = 0; i < dust.opacities.length; i++) {
    positions[6 * i + 3] = (positions[6 * i] = dust.positions[3 * i]) + x * seconds;
    positions[6 * i + 4] = (positions[6 * i + 1] = dust.positions[3 * i + 1]) + y * seconds;
    positions[6 * i + 5] = (positions[6 * i + 2] = dust.positions[3 * i + 2]) + z * seconds;
    opacities[2 * i] = dust.opacities[i];
    opacities[2 * i + 1] = 0;
  }
  return out;
}

/**
 * Stretches each speck into a line back to where it was seen a moment ago, from a camera that moves at `velocity`
 * metres a second. At rest the lines have no length, so draw the specks as well.
 *
 * @example Five metres long at 100 m/s
 * ```ts
 * import { buildDustStreaks, generateDust } from "@playstd/kit/dust";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const { positions } = buildDustStreaks(generateDust({ x: 0, y: 0, z: 0 }), { x: 0, y: 0, z: -100 });
 * assertAlmostEquals(positions[5] - positions[2], -5, 1e-5);
 * ```
 */
export function buildDustStreaks(
  dust: Omit<Dust, "sizes">,
  velocity: Vec3,
  options: DustStreakOptions = NO_OPTIONS,
): DustStreaks {
  const count = countStreaks(dust, velocity, options);
  return fill(
    { positions: new Float32Array(6 * count), opacities: new Float32Array(2 * count) },
    dust,
    velocity,
    options,
  );
}

/**
 * Does what {@linkcode buildDustStreaks} does, into the arrays of an earlier result. It allocates no array or object.
 *
 * @example Speeding up
 * ```ts
 * import { buildDustStreaks, buildDustStreaksInto, generateDust } from "@playstd/kit/dust";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const dust = generateDust({ x: 0, y: 0, z: 0 });
 * const streaks = buildDustStreaks(dust, { x: 0, y: 0, z: 0 });
 * buildDustStreaksInto(streaks, dust, { x: 3e8, y: 0, z: 0 }, { maxLength: 8 });
 * assertAlmostEquals(streaks.positions[3] - streaks.positions[0], 8, 1e-5);
 * ```
 */
export function buildDustStreaksInto(
  out: DustStreaks,
  dust: Omit<Dust, "sizes">,
  velocity: Vec3,
  options: DustStreakOptions = NO_OPTIONS,
): DustStreaks {
  const count = countStreaks(dust, velocity, options);
  readObject(ACTION, "out", out);
  readTypedArray(ACTION, "out.positions", out.positions, "Float32Array", 6 * count);
  readTypedArray(ACTION, "out.opacities", out.opacities, "Float32Array", 2 * count);
  return fill(out, dust, velocity, options);
}
