import { assert, assertEquals, assertLess, assertThrows } from "@std/assert";
import { growKernel, type Kernel, loadKernel, openKernel } from "../../_internal/wasm.ts";

const MIB = 2 ** 20;
const name = (text: string) => [text.length, ...new TextEncoder().encode(text)];
const section = (id: number, ...bytes: number[]) => [id, bytes.length, ...bytes];

/** A module with a memory and a heap base of `base`, which also keeps the tests' modules apart. */
function emptyKernel(base: number): string {
  const bytes = [
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(5, 1, 0, 1),
    ...section(6, 1, 0x7f, 0, 0x41, base, 0x0b),
    ...section(7, 2, ...name("memory"), 2, 0, ...name("__heap_base"), 3, 0),
  ];
  return btoa(String.fromCharCode(...bytes));
}

const bytesOf = (kernel: Kernel) => kernel.memory.buffer.byteLength;

Deno.test("openKernel() lays blocks out past the kernel's constants, on vector boundaries", () => {
  const { kernel, at } = openKernel(emptyKernel(20), { a: 1, b: 100_000, c: 0 });
  assertEquals(at, { a: 32, b: 48, c: 100_048 });
  assertEquals(bytesOf(kernel), 2 * 65536);
});

Deno.test("openKernel() drops an instance that one large call has left far too big, and keeps a modest one", () => {
  const code = emptyKernel(1), modest = openKernel(code, { all: 15 * MIB }).kernel;
  assert(openKernel(code, { all: 16 }).kernel === modest);
  const large = openKernel(code, { all: 80 * MIB }).kernel;
  assert(openKernel(code, { all: 21 * MIB }).kernel === large);
  assertLess(bytesOf(openKernel(code, { all: 16 }).kernel), MIB);
});

Deno.test("large calls that recur among small ones keep their memory, until they stop", () => {
  const code = emptyKernel(2), instances = new Set<Kernel>();
  for (let frame = 0; frame < 500; frame++) {
    instances.add(openKernel(code, { all: 16 }).kernel);
    instances.add(openKernel(code, { all: 16 }).kernel);
    growKernel(code, { all: 40 * MIB });
  }
  assertEquals(instances.size, 2);
  for (let frame = 0; frame < 300; frame++) openKernel(code, { all: 16 });
  assertLess(bytesOf(loadKernel(code)), MIB);
});

Deno.test("growKernel() keeps what the memory holds", () => {
  const code = emptyKernel(3), { kernel, at } = openKernel(code, { first: 8 });
  new Uint8Array(kernel.memory.buffer)[at.first] = 77;
  assertEquals(growKernel(code, { first: 8, second: 30 * MIB }).first, at.first);
  assertEquals(new Uint8Array(loadKernel(code).memory.buffer)[at.first], 77);
});

Deno.test("code that the engine cannot compile is put down to missing SIMD", () => {
  assertThrows(() => loadKernel(btoa("no module")), Error, "this engine has no WebAssembly SIMD");
});
