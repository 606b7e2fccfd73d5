// Remembers the blocks that tiles are cut from. Every block is a pure function of its world and its place, so what the
// cache holds changes how long a tile takes, and nothing else.

/** Arrays that nothing writes to once they are made. */
export type Block = Readonly<Record<string, ArrayBufferView>>;

/** The blocks of one step of one level, with the most recently used last. */
interface Group {
  readonly blocks: Map<string, Block>;
  bytes: number;
}

const MOST_BYTES = 96 * 1024 * 1024;
/** About what a block's name and objects take, so that empty blocks count too. */
const BLOCK_OVERHEAD = 1024;
const MOST_WORLDS = 4;

const groups = new Map<string, Group>();
/** The most recently used is last. */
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
  return Object.values(block).reduce((sum, array) => sum + array.byteLength, BLOCK_OVERHEAD);
}

/**
 * The block of that name in a group, which is made if it is not held. The largest group makes room, by dropping its
 * least recently used. In one list, the many fine blocks would push out the coarse ones that they are all made from.
 */
export function recall<Made extends Block>(groupName: string, name: string, make: () => Made): Made {
  if (!groups.has(groupName)) groups.set(groupName, { blocks: new Map(), bytes: 0 });
  const group = groups.get(groupName)!;
  let block = group.blocks.get(name) as Made | undefined;
  if (block) group.blocks.delete(name);
  else {
    block = make();
    group.bytes += countBytes(block);
    bytes += countBytes(block);
  }
  group.blocks.set(name, block);
  while (bytes > MOST_BYTES) dropOldest([...groups.values()].reduce((a, b) => b.bytes > a.bytes ? b : a));
  return block;
}

function dropOldest(group: Group): void {
  const [[name, block]] = group.blocks;
  group.blocks.delete(name);
  group.bytes -= countBytes(block);
  bytes -= countBytes(block);
}

/** Forgets every block. No result depends on it, which tests show. */
export function emptyCache(): void {
  groups.clear();
  bytes = 0;
}
