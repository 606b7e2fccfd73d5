// Runs in the browser: counts the bytes of vertices, indices and textures that go to the GPU. Uniforms do not count.

/// <reference lib="dom" />

// deno-lint-ignore no-explicit-any
type Arguments = any[];

let bytes = 0;

function watch(prototype: object, name: string, measure: (...args: Arguments) => number): void {
  const original = Reflect.get(prototype, name);
  Reflect.set(prototype, name, function (this: unknown, ...args: Arguments) {
    bytes += measure(...args);
    return original.apply(this, args);
  });
}

const sizeOf = (data: Uint8Array, length?: number) =>
  length ? length * (data.BYTES_PER_ELEMENT ?? 1) : data.byteLength ?? 0;
const viewsIn = (...args: Arguments) => args.find(ArrayBuffer.isView)?.byteLength ?? 0;
const GL = WebGL2RenderingContext.prototype, VERTEX_OR_INDEX = 0x30;

watch(GL, "bufferData", (target, data) => target === GL.UNIFORM_BUFFER ? 0 : sizeOf(data));
watch(
  GL,
  "bufferSubData",
  (target, _to, data, _from, length) => target === GL.UNIFORM_BUFFER ? 0 : sizeOf(data, length),
);
for (const name of ["texImage2D", "texSubImage2D"]) watch(GL, name, viewsIn);
watch(
  GPUQueue.prototype,
  "writeBuffer",
  (buffer, _to, data, _from, length) => buffer.usage & VERTEX_OR_INDEX ? sizeOf(data, length) : 0,
);
watch(GPUQueue.prototype, "writeTexture", viewsIn);
watch(
  GPUDevice.prototype,
  "createBuffer",
  (buffer) => buffer.mappedAtCreation && buffer.usage & VERTEX_OR_INDEX ? buffer.size : 0,
);

/** How many bytes were uploaded while `run` ran. */
export async function countUploads(run: () => unknown): Promise<number> {
  const before = bytes;
  await run();
  return bytes - before;
}
