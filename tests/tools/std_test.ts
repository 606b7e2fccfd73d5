// These pass on the real @std and on the adapters that stand in for it, which keeps the two alike.

import * as std from "@std/assert";
import { parseArgs } from "@std/cli";
import { throws } from "node:assert";

const throwing = () => {
  throw new RangeError("too far");
};

Deno.test("every assertion can fail", async () => {
  const failures = [
    () => std.assert(0),
    () => std.assertEquals({ a: [1] }, { a: [2] }),
    () => std.assertEquals<unknown>(Float32Array.of(1), Float64Array.of(1)),
    () => std.assertNotEquals({ a: [0, NaN] }, { a: [-0, NaN] }),
    () => std.assertStrictEquals({}, {}),
    () => std.assertAlmostEquals(NaN, 1, 1),
    () => std.assertAlmostEquals(1.001, 1),
    () => std.assertGreater(1, 1),
    () => std.assertGreaterOrEqual(NaN, 1),
    () => std.assertLess(1, 1),
    () => std.assertLessOrEqual(NaN, 1),
    () => std.assertStringIncludes("abc", "d"),
    () => std.assertMatch("abc", /d/),
    () => std.assertThrows(() => {}, Error),
    () => std.assertThrows(throwing, TypeError),
    () => std.assertThrows(throwing, RangeError, "too near"),
  ];
  for (const failure of failures) throws(failure, { name: "AssertionError" }, String(failure));
  for (const run of [() => Promise.resolve(), throwing]) {
    std.assertEquals(await std.assertRejects(run, RangeError).then(() => "passed", () => "failed"), "failed");
  }
});

Deno.test("parseArgs() reads words, switches, texts and lists", () => {
  const unknown: unknown[] = [];
  const args = ["a", "--fast", "7", "--out", "dir", "--set", "x=1", "--set=y=2", "--bare", "--what", "--slow", "false"];
  const parsed = parseArgs(args, {
    boolean: ["fast", "slow", "quiet"],
    string: ["out", "set", "bare"],
    collect: ["set"],
    unknown: (arg, key) => key === undefined || (unknown.push(arg), false),
  });
  std.assertEquals<unknown>(parsed, {
    _: ["a", 7],
    fast: true,
    slow: false,
    quiet: false,
    out: "dir",
    set: ["x=1", "y=2"],
    bare: "",
  });
  std.assertEquals(unknown, ["--what"]);
});
