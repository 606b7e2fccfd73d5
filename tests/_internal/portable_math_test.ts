import { assertAlmostEquals, assertEquals } from "@std/assert";
import { cosTurns, exp, log, sinTurns } from "../../_internal/portable_math.ts";

Deno.test("sinTurns() and cosTurns() agree with the engine's", () => {
  for (let turns = -1; turns <= 1; turns += 1 / 997) {
    assertAlmostEquals(sinTurns(turns), Math.sin(2 * Math.PI * turns), 1e-15);
    assertAlmostEquals(cosTurns(turns), Math.cos(2 * Math.PI * turns), 1e-15);
  }
});

Deno.test("quarter turns are exact at any size", () => {
  assertEquals([0, 0.25, 0.5, 0.75, 1e15 + 0.25, 1e300].map(sinTurns), [0, 1, 0, -1, 1, 0]);
  assertEquals([0, 0.25, -0.5].map(cosTurns), [1, 0, -1]);
});

Deno.test("exp() and log() agree with the engine's over the whole range", () => {
  for (let x = -708; x < 709.7; x += 0.37) {
    assertAlmostEquals(exp(x) / Math.exp(x), 1, 1e-15);
    assertAlmostEquals(log(Math.exp(x)), Math.log(Math.exp(x)), 1e-15 * Math.abs(x));
  }
  assertEquals([-Infinity, 0, 711, NaN].map(exp), [0, 1, Infinity, NaN]);
  assertEquals([0, 1, Infinity, -1, NaN].map(log), [-Infinity, 0, Infinity, NaN, NaN]);
  assertAlmostEquals(log(Number.MIN_VALUE), -1074 * Math.LN2, 1e-12);
});
