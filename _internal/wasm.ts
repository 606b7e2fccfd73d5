// Loading of the generated kernels, and their scratch memory.

/** What every kernel exports. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  /** Where the kernel's own constants end and scratch begins. */
  readonly __heap_base: WebAssembly.Global;
}

const PAGE_BYTES = 65536;
const VECTOR_BYTES = 16;

/** Compiles and instantiates a kernel. A module calls this on first use, and keeps the result. */
export function instantiate<Exports extends Kernel>(base64: string): Exports {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Exports;
}

/**
 * Lays out blocks of the given byte sizes in scratch memory, each on a vector boundary, and returns their addresses.
 * Growing the memory empties every view of it, so make views after this call.
 */
export function reserve<Name extends string>(kernel: Kernel, sizes: Record<Name, number>): Record<Name, number> {
  const addresses = {} as Record<Name, number>;
  let end = kernel.__heap_base.value as number;
  for (const name in sizes) {
    addresses[name] = Math.ceil(end / VECTOR_BYTES) * VECTOR_BYTES;
    end = addresses[name] + sizes[name];
  }
  const missing = end - kernel.memory.buffer.byteLength;
  if (missing > 0) kernel.memory.grow(Math.ceil(missing / PAGE_BYTES));
  return addresses;
}
