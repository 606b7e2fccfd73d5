import { assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { createLooks, type Look, type LookLayout, packLooks, type Span, type Vec3 } from "../../tint/mod.ts";

export const SEEDED = { seed: 8, numRuns: 100 };
export const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
export const ORIGIN: Vec3 = { x: 0, y: 0, z: 0 };

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) => permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

export const LAYOUTS = permutations(["heat", "damage", "tint", "shininess"]) as unknown as LookLayout[];

export function bytesOfLook(look: Partial<Look>, layout?: LookLayout): number[] {
  return [...packLooks(createLooks(1, look), { layout }).bytes];
}

/** Evenly spread hundredths. */
export function between(min: number, max: number): fc.Arbitrary<number> {
  return fc.integer({ min: 100 * min, max: 100 * max }).map((hundredths) => hundredths / 100);
}

export function vectorOf(part: fc.Arbitrary<number>): fc.Arbitrary<Vec3> {
  return fc.tuple(part, part, part).map(([x, y, z]) => ({ x, y, z }));
}

export function assertAllClose(actual: ArrayLike<number>, expected: ArrayLike<number>, tolerance: number): void {
  assertEquals(actual.length, expected.length);
  for (let i = 0; i < actual.length; i++) assertAlmostEquals(actual[i], expected[i], tolerance, `at ${i}`);
}

/** Copies the spans of `from` into `to`, as an engine uploads them. */
export function upload(
  to: { [at: number]: number },
  from: ArrayLike<number>,
  spans: readonly Span[],
  stride: number,
): void {
  for (const { start, count } of spans) {
    for (let at = stride * start; at < stride * (start + count); at++) to[at] = from[at];
  }
}
