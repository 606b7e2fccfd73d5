// A bounding-volume tree for spheres that move in straight lines. Each node has a box for the start of the sweep and
// one for its end, and the box between them bounds its spheres at any time between. So bodies that travel together,
// however fast, are never mistaken for neighbours of everything along their way.

/** Spheres in motion. At time t, from 0 to 1, sphere i is at origin + move × t. A negative radius means it is gone. */
export interface Spheres {
  readonly origins: Float64Array;
  readonly moves: Float64Array;
  readonly radii: Float64Array;
}

/** The nodes are in depth-first order, so a node's first child is the next node. */
export interface SweepTree extends Spheres {
  /** For each node and axis: the low side at times 0 and 1, then the high side at times 0 and 1. */
  readonly bounds: Float64Array;
  /** For each node, its second child, or for a leaf the complement of its sphere's index. */
  readonly links: Int32Array;
  readonly parents: Int32Array;
  /** For each sphere, its leaf. */
  readonly leaves: Int32Array;
}

const NODE_SIZE = 12;

function fitNode({ origins, moves, radii, bounds, links }: SweepTree, node: number): void {
  const at = NODE_SIZE * node, link = links[node];
  for (let axis = 0, k = 0; axis < 3; axis++, k += 4) {
    if (link < 0) {
      const start = origins[3 * ~link + axis], end = start + moves[3 * ~link + axis];
      const radius = radii[~link] < 0 ? -Infinity : radii[~link];
      bounds[at + k] = start - radius;
      bounds[at + k + 1] = end - radius;
      bounds[at + k + 2] = start + radius;
      bounds[at + k + 3] = end + radius;
    } else {
      const first = at + NODE_SIZE + k, second = NODE_SIZE * link + k;
      bounds[at + k] = Math.min(bounds[first], bounds[second]);
      bounds[at + k + 1] = Math.min(bounds[first + 1], bounds[second + 1]);
      bounds[at + k + 2] = Math.max(bounds[first + 2], bounds[second + 2]);
      bounds[at + k + 3] = Math.max(bounds[first + 3], bounds[second + 3]);
    }
  }
}

/** Brings the tree up to date after a sphere has changed. */
export function refit(tree: SweepTree, sphere: number): void {
  for (let node = tree.leaves[sphere]; node >= 0; node = tree.parents[node]) fitNode(tree, node);
}

/** Parts `order` from `first` to `end` at the middle of its longest side, and returns where the second part starts. */
function partition({ origins, moves }: Spheres, order: Int32Array, first: number, end: number): number {
  let longest = 0, widest = 0, middle = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity, high = -Infinity;
    for (let i = first; i < end; i++) {
      const midway = origins[3 * order[i] + axis] + moves[3 * order[i] + axis] / 2;
      if (midway < low) low = midway;
      if (midway > high) high = midway;
    }
    if (high - low > widest) [longest, widest, middle] = [axis, high - low, (low + high) / 2];
  }
  let split = first;
  for (let i = first; i < end; i++) {
    const sphere = order[i];
    if (origins[3 * sphere + longest] + moves[3 * sphere + longest] / 2 >= middle) continue;
    order[i] = order[split];
    order[split++] = sphere;
  }
  return split > first && split < end ? split : (first + end) >> 1;
}

/** Builds the tree of at least one sphere. It shares their arrays. */
export function buildSweepTree(spheres: Spheres): SweepTree {
  const count = spheres.radii.length, nodeCount = 2 * count - 1;
  const tree: SweepTree = {
    origins: spheres.origins,
    moves: spheres.moves,
    radii: spheres.radii,
    bounds: new Float64Array(NODE_SIZE * nodeCount),
    links: new Int32Array(nodeCount),
    parents: new Int32Array(nodeCount),
    leaves: new Int32Array(count),
  };
  const order = new Int32Array(count).map((_, i) => i);
  const build = (node: number, parent: number, first: number, end: number): void => {
    tree.parents[node] = parent;
    if (end - first === 1) {
      tree.links[node] = ~order[first];
      tree.leaves[order[first]] = node;
    } else {
      const split = partition(spheres, order, first, end);
      tree.links[node] = node + 2 * (split - first);
      build(node + 1, node, first, split);
      build(tree.links[node], node, split, end);
    }
    fitNode(tree, node);
  };
  build(0, -1, 0, count);
  return tree;
}

/** A sphere that looks for others. */
export interface Probe {
  readonly origin: readonly number[];
  readonly move: readonly number[];
  readonly radius: number;
}

/** The soonest, from `from` to `until`, that `probe` could touch anything in `node`; Infinity if it cannot. */
export function entryTime({ bounds }: SweepTree, node: number, probe: Probe, from: number, until: number): number {
  const { origin, move, radius } = probe;
  if (bounds[NODE_SIZE * node] === Infinity) return Infinity;
  let clearance2 = 0;
  for (let axis = 0, k = NODE_SIZE * node; axis < 3; axis++) {
    for (let side = 1; side >= -1; side -= 2, k += 2) {
      // The probe's centre is outside this face of the box by gap + rate × t.
      const gap = side * (bounds[k] - origin[axis]), rate = side * (bounds[k + 1] - bounds[k] - move[axis]);
      const early = gap + rate * from, late = gap + rate * until, least = Math.min(early, late);
      if (least > 0) clearance2 += least * least;
      // Summing over the axes cuts off the corners that a box around a large sphere would have.
      if (clearance2 > radius * radius) return Infinity;
      if (early > radius) from = (radius - gap) / rate;
      else if (late > radius) until = (radius - gap) / rate;
    }
  }
  return from;
}

/** The spheres whose boxes `probe` could touch from the time `from` to `until`. */
export function spheresAlong(tree: SweepTree, probe: Probe, from: number, until: number): number[] {
  const spheres: number[] = [], nodes = [0];
  for (let node; (node = nodes.pop()) !== undefined;) {
    if (!(entryTime(tree, node, probe, from, until) <= until)) continue;
    if (tree.links[node] < 0) spheres.push(~tree.links[node]);
    else nodes.push(tree.links[node], node + 1);
  }
  return spheres;
}
