// Judges whether bodies that came without a `g` are in units in which it is 1.

import type { Body } from "../../../gravity/mod.ts";
import { length, subtract } from "../../draw/math.ts";
import { heaviestOf } from "./chart.ts";

/** The gravitational constant in the units of the usual tables. */
const KNOWN_UNITS = [
  { g: 6.674e-11, units: "metres, kilograms and seconds" },
  { g: 6.674e-20, units: "kilometres, kilograms and seconds" },
  { g: 2.959122e-4, units: "AU, solar masses and days" },
];
/** Orbits may be this many times too fast or too slow, in energy, before the units are in doubt. */
const LEEWAY = 20;
const ADVICE = 'Set "g" as the sample file does: press Sample, or see examples/scenes/solar_system/sample.json.';

/** The `g` under which the middle one of the moving bodies would circle the heaviest; NaN if none moves. */
function impliedG(bodies: readonly Body[]): number {
  const sun = heaviestOf(bodies);
  const implied = bodies.map(({ position, velocity }) =>
    length(subtract(velocity, sun.velocity)) ** 2 * length(subtract(position, sun.position)) / sun.mass
  ).filter((g) => g > 0 && g < Infinity).sort((a, b) => a - b);
  return implied[implied.length >> 1] ?? NaN;
}

/** The `g` to use, and a hint for the user unless 1 suits their bodies. */
export function guessG(bodies: readonly Body[]): { g: number; hint?: string } {
  const implied = impliedG(bodies), isFarFrom = (g: number): boolean => implied > g * LEEWAY || implied < g / LEEWAY;
  if (!isFarFrom(1)) return { g: 1 };
  const known = KNOWN_UNITS.find(({ g }) => !isFarFrom(g));
  if (known) {
    return { g: known.g, hint: `has no "g", and seems to be in ${known.units}, so it runs with ${known.g}. ${ADVICE}` };
  }
  return {
    g: 1,
    hint: `has no "g", so it runs with 1, but its orbits suit about ${implied.toPrecision(2)}. ${ADVICE}`,
  };
}
