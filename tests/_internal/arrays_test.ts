import { assertEquals, assertThrows } from "@std/assert";
import { runInNewContext } from "node:vm";
import { popHeap, pushHeap } from "../../_internal/heap.ts";
import { createIndices } from "../../_internal/indices.ts";
import { arrayTypeOf, countGroups, FLOAT_ARRAYS, readTypedArray } from "../../_internal/typed_arrays.ts";

Deno.test("arrayTypeOf() knows typed arrays from any realm, and nothing else", () => {
  assertEquals(arrayTypeOf(runInNewContext("new Float32Array(2)")), "Float32Array");
  const others = [[], new DataView(new ArrayBuffer(1)), { [Symbol.toStringTag]: "Float32Array", length: 1 }, null];
  assertEquals(others.map(arrayTypeOf), others.map(() => undefined));
});

Deno.test("readTypedArray() names the types, the length, or JSON", () => {
  const read = (value: unknown) => () => readTypedArray("draw", "points", value, FLOAT_ARRAYS, 3);
  assertThrows(read([1, 2, 3]), TypeError, "points must be a Float32Array or a Float64Array, received an array");
  assertThrows(read(new Float64Array(2)), RangeError, "points.length must be 3, received 2");
  for (const length of [0, 3]) {
    const loaded = JSON.parse(JSON.stringify(new Float32Array(length)));
    assertThrows(read(loaded), TypeError, "what JSON makes of a typed array. Save it with structuredClone");
    assertThrows(() => countGroups("draw", "points", loaded, 3, 9), TypeError, "JSON");
  }
  assertThrows(read({ x: 1 }), TypeError, "received an object");
  assertThrows(() => readTypedArray("draw", "ids", null, "Int32Array"), TypeError, "must be an Int32Array");
});

Deno.test("createIndices() never needs the index that restarts a strip", () => {
  assertEquals([65535, 65536].map((vertices) => createIndices(vertices, 3).BYTES_PER_ELEMENT), [2, 4]);
});

Deno.test("a heap gives its items back in order", () => {
  const items = Array.from({ length: 200 }, (_, i) => i * 7919 % 101), heap: number[] = [];
  const isBefore = (a: number, b: number) => a < b;
  for (const item of items) pushHeap(heap, item, isBefore);
  assertEquals(items.map(() => popHeap(heap, isBefore)), items.toSorted((a, b) => a - b));
  assertEquals(heap, []);
});
