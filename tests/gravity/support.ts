import { assertLessOrEqual } from "@std/assert";
import * as fc from "fast-check";
import type { Body, Vec3 } from "../../gravity/mod.ts";
import { distance, vec } from "./reference.ts";

export const FIXED = ["leapfrog", "euler", "yoshida4"] as const;
export const INTEGRATORS = [...FIXED, "adaptive"] as const;

export function assertNear(actual: Vec3, expected: Vec3 | readonly number[], tolerance = 1e-12, label = ""): void {
  const wanted = "x" in expected ? expected : vec(expected);
  const detail = `${label} ${JSON.stringify(actual)} against ${JSON.stringify(wanted)}`;
  assertLessOrEqual(distance(actual, wanted), tolerance, detail);
}

export function repeat<State>(times: number, state: State, next: (state: State) => State): State {
  for (let i = 0; i < times; i++) state = next(state);
  return state;
}

export function between(min: number, max: number): fc.Arbitrary<number> {
  return fc.integer({ min: 0, max: 10_000 }).map((n) => min + (max - min) * n / 10_000);
}

export function anyVector(reach: number): fc.Arbitrary<Vec3> {
  return fc.tuple(between(-reach, reach), between(-reach, reach), between(-reach, reach)).map(vec);
}

/** Up to `maxLength` bodies within two units of the origin, some of them massless. */
export function anyBodies(maxLength: number): fc.Arbitrary<Body[]> {
  const mass = fc.oneof({ arbitrary: between(0.1, 3), weight: 4 }, { arbitrary: fc.constant(0), weight: 1 });
  return fc.array(fc.tuple(mass, anyVector(2), anyVector(1)), { maxLength, size: "max" })
    .map((rows) => rows.map(([mass, position, velocity]) => ({ mass, position, velocity })));
}
