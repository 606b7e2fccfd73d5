// Loading of the generated kernels, and their scratch memory.

/** What every kernel exports. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  /** Where the kernel's own constants end and scratch begins. */
  readonly __heap_base: WebAssembly.Global;
}

/** A kernel in base64. Its type carries the functions that it exports. */
export type KernelCode<Exports extends Kernel> = string & { readonly exports?: Exports };

/** The byte size, or the byte address, of each block of scratch memory. */
export type Blocks<Block extends string> = Record<Block, number>;

interface Loaded {
  readonly module: WebAssembly.Module;
  kernel: Kernel;
  /** Calls since one needed a fair share of the memory. */
  smallCalls: number;
  /** How many of those pass before the instance is replaced. */
  patience: number;
  callsSinceReplaced: number;
}

const PAGE_BYTES = 65536;
const VECTOR_BYTES = 16;
/** An instance with no more memory than this is always kept. */
const KEPT_BYTES = 16 * 2 ** 20;
/** A larger one is replaced once it is this many times what calls need. */
const OVERGROWTH = 4;
/** Large calls that come within this many of each other keep their memory, rather than growing it anew each time. */
const RECURRING_CALLS = 256;

const loadedKernels = new Map<string, Loaded>();

function compile(base64: string): WebAssembly.Module {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const reason = typeof WebAssembly === "object" && WebAssembly.validate(bytes)
      ? "this host forbids it. On a web page, add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy"
      : "this engine has no WebAssembly SIMD, or has it switched off";
    throw new Error(`Cannot compile WebAssembly: ${reason}`, { cause });
  }
}

function start(module: WebAssembly.Module): Kernel {
  return new WebAssembly.Instance(module).exports as unknown as Kernel;
}

function load(code: string): Loaded {
  let loaded = loadedKernels.get(code);
  if (!loaded) {
    const module = compile(code);
    loaded = { module, kernel: start(module), smallCalls: 0, patience: 0, callsSinceReplaced: Infinity };
    loadedKernels.set(code, loaded);
  }
  return loaded;
}

/** The kernel's instance, which is compiled on first use. Keep it across calls only if `openKernel` is never used. */
export function loadKernel<Exports extends Kernel>(code: KernelCode<Exports>): Exports {
  return load(code).kernel as Exports;
}

/** Lays blocks out one after another, each on a vector boundary. */
function layOut<Block extends string>(kernel: Kernel, sizes: Blocks<Block>): { at: Blocks<Block>; end: number } {
  const at = {} as Blocks<Block>;
  let end = kernel.__heap_base.value as number;
  for (const block in sizes) {
    at[block] = Math.ceil(end / VECTOR_BYTES) * VECTOR_BYTES;
    end = at[block] + sizes[block];
  }
  return { at, end };
}

function makeRoom(loaded: Loaded, end: number): void {
  const { memory } = loaded.kernel, bytes = memory.buffer.byteLength;
  if (OVERGROWTH * end >= bytes) loaded.smallCalls = 0;
  if (end <= bytes) return;
  if (bytes <= KEPT_BYTES) loaded.patience = loaded.callsSinceReplaced < RECURRING_CALLS ? RECURRING_CALLS : 0;
  memory.grow(Math.ceil((end - bytes) / PAGE_BYTES));
}

/**
 * Begins a call: returns the kernel, and the addresses of scratch blocks of the given byte sizes. WebAssembly memory
 * cannot shrink, so an instance that has grown far past what is now needed is replaced, and nothing in it lasts.
 */
export function openKernel<Exports extends Kernel, Block extends string>(
  code: KernelCode<Exports>,
  sizes: Blocks<Block>,
): { kernel: Exports; at: Blocks<Block> } {
  const loaded = load(code), { at, end } = layOut(loaded.kernel, sizes);
  const isOvergrown = loaded.kernel.memory.buffer.byteLength > Math.max(KEPT_BYTES, OVERGROWTH * end);
  loaded.callsSinceReplaced++;
  if (isOvergrown && loaded.smallCalls++ >= loaded.patience) {
    loaded.kernel = start(loaded.module);
    loaded.callsSinceReplaced = 0;
  }
  makeRoom(loaded, end);
  return { kernel: loaded.kernel as Exports, at };
}

/**
 * Lays the blocks out again in the middle of a call, keeping the instance and what its memory holds.
 * Growing the memory empties every view of it, so make views afterwards.
 */
export function growKernel<Block extends string>(code: KernelCode<Kernel>, sizes: Blocks<Block>): Blocks<Block> {
  const loaded = load(code), { at, end } = layOut(loaded.kernel, sizes);
  makeRoom(loaded, end);
  return at;
}
