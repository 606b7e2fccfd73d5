// Remembers the blocks that tiles are cut from. Every block is a pure function of its world and its place, so what the
// cache holds changes how long a tile takes, and nothing else.

/** Arrays that nothing writes to once they are made. */
export type Block = Readonly<Record<string, ArrayBufferView>>;

const MOST_BYTES = 48 * 1024 * 1024;
const MOST_WORLDS = 4;

/** Both have the most recently used last. */
const blocks = new Map<string, Block>();
const worlds: { readonly description: string; readonly map?: Float32Array; readonly id: number }[] = [];
let bytes = 0, nextId = 0;

function isSameMap(a?: Float32Array, b?: Float32Array): boolean {
  if (!a || !b || a.length !== b.length) return a === b;
  for (let i = 0; i < a.length; i++) if (!Object.is(a[i], b[i])) return false;
  return true;
}

/** A number for a world. A map is compared in full, since a caller may have painted on it since the last call. */
export function identifyWorld(description: string, map?: Float32Array): number {
  const index = worlds.findIndex((world) => world.description === description && isSameMap(world.map, map));
  const world = index < 0 ? { description, map, id: nextId++ } : worlds.splice(index, 1)[0];
  if (worlds.push(world) > MOST_WORLDS) worlds.shift();
  return world.id;
}

function countBytes(block: Block): number {
  return Object.values(block).reduce((sum, array) => sum + array.byteLength, 0);
}

/** The block of that name, which is made if it is not held. The least recently used ones make room for it. */
export function recall<Made extends Block>(name: string, make: () => Made): Made {
  let block = blocks.get(name) as Made | undefined;
  if (block) blocks.delete(name);
  else {
    block = make();
    bytes += countBytes(block);
  }
  blocks.set(name, block);
  for (const [oldest, held] of bytes > MOST_BYTES ? blocks : []) {
    blocks.delete(oldest);
    bytes -= countBytes(held);
    if (bytes <= MOST_BYTES) break;
  }
  return block;
}
