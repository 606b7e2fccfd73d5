import { assertEquals, assertThrows } from "@std/assert";
import {
  checkChoice,
  checkNotNegative,
  describe,
  readDirection,
  readQuat,
  readVec3,
  readVersion,
} from "../../_internal/check.ts";

Deno.test("a wrong value is a RangeError and a wrong shape a TypeError, in one grammar", () => {
  const check = (mass: unknown) => () => checkNotNegative("step bodies", { "bodies[2].mass": mass });
  assertThrows(
    check(NaN),
    RangeError,
    "Cannot step bodies: bodies[2].mass must be finite and not negative, received NaN",
  );
  assertThrows(check("1"), TypeError, 'Cannot step bodies: bodies[2].mass must be a number, received "1"');
  assertThrows(() => checkChoice("go", { way: "up" }, ["in", "out"]), RangeError, 'one of "in", "out", received "up"');
});

Deno.test("readVersion() names an unknown version, and a step's whole result passed by mistake", () => {
  assertThrows(() => readVersion("go", "state", { version: 2 }), RangeError, "state.version must be 1, received 2");
  assertThrows(
    () => readVersion("go", "state", { state: { version: 1 }, events: [] }),
    TypeError,
    "not the whole result",
  );
});

Deno.test("describe() names anything briefly, without running its code", () => {
  const values = [1n, Symbol("s"), () => {}, Object.create(null), [1, 2], new Float32Array(3), "x".repeat(99)];
  const words = ["1n", "Symbol(s)", "a function", "an object", "an array of length 2", "Float32Array(3)"];
  assertEquals(values.map(describe), [...words, `"${"x".repeat(40)}…"`]);
});

Deno.test("vectors and rotations are read field by field, into plain copies", () => {
  const withGetters = Object.create({ x: 0, y: 0, z: 3, w: 4 });
  assertEquals(readVec3("go", "v", withGetters), { x: 0, y: 0, z: 3 });
  assertEquals(readQuat("go", "q", withGetters), { x: 0, y: 0, z: 0.6, w: 0.8 });
});

Deno.test("readDirection() takes any length but zero", () => {
  for (const y of [1e-320, 1e308]) assertEquals(readDirection("go", "up", { x: 0, y, z: 0 }), { x: 0, y: 1, z: 0 });
  assertThrows(() => readDirection("go", "up", { x: 0, y: 0, z: 0 }), RangeError, "the length of up must be positive");
});
