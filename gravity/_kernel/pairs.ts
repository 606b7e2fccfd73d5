// The exact sum over the sources, visiting each pair once. It does not look for coincident pairs: they come out as
// NaN, and the caller then sums again with `pull`.

import { addProduct, lanes, ones, overCube, softenedSquare, sumLanes } from "./lanes";
import { MASS, pointAt, read, softeningSquared, sourceCount, writeSum, X, Y, Z } from "./points";

// A block holds a vector's worth of sources, a field to a vector. These are the fields' byte offsets.
const BX = 0, BY = 16, BZ = 32, BM = 48, AX = 64, AY = 80, AZ = 96;
const BLOCK_BYTES = 112;

export function pairsBytes(count: i32): usize {
  return <usize> (count / 2 + 1) * BLOCK_BYTES;
}

function slotAt<T>(blocks: usize, index: i32): usize {
  return blocks + <usize> (index / lanes<T>()) * BLOCK_BYTES + <usize> (index % lanes<T>()) * sizeof<T>();
}

function addTo<T>(address: usize, value: T): void {
  store<T>(address, load<T>(address) + value);
}

/** Exchanges forces between the source at `slot` and those of the whole blocks before its own. */
function meetBlocks<T>(slot: usize, blocks: usize, ownBlock: usize): void {
  const x = v128.load_splat<T>(slot, BX), y = v128.load_splat<T>(slot, BY), z = v128.load_splat<T>(slot, BZ);
  const mass = v128.load_splat<T>(slot, BM);
  const softening2 = v128.splat<T>(<T> softeningSquared), one = ones<T>();
  let ax = v128.splat<T>(0), ay = ax, az = ax;
  for (let block = blocks; block < ownBlock; block += BLOCK_BYTES) {
    const dx = v128.sub<T>(x, v128.load(block, BX));
    const dy = v128.sub<T>(y, v128.load(block, BY));
    const dz = v128.sub<T>(z, v128.load(block, BZ));
    const weight = overCube<T>(one, softenedSquare<T>(dx, dy, dz, softening2));
    const onThem = v128.mul<T>(weight, mass), onUs = v128.mul<T>(weight, v128.load(block, BM));
    v128.store(block, addProduct<T>(v128.load(block, AX), dx, onThem), AX);
    v128.store(block, addProduct<T>(v128.load(block, AY), dy, onThem), AY);
    v128.store(block, addProduct<T>(v128.load(block, AZ), dz, onThem), AZ);
    ax = addProduct<T>(ax, dx, onUs);
    ay = addProduct<T>(ay, dy, onUs);
    az = addProduct<T>(az, dz, onUs);
  }
  store<T>(slot, 0 - sumLanes<T>(ax), AX);
  store<T>(slot, 0 - sumLanes<T>(ay), AY);
  store<T>(slot, 0 - sumLanes<T>(az), AZ);
}

/** Exchanges forces between two sources of one block. */
function meet<T>(a: usize, b: usize): void {
  const dx = load<T>(b, BX) - load<T>(a, BX),
    dy = load<T>(b, BY) - load<T>(a, BY),
    dz = load<T>(b, BZ) - load<T>(a, BZ);
  const square = dx * dx + dy * dy + dz * dz + <T> softeningSquared;
  const weight = <T> 1 / (square * sqrt<T>(square));
  const onA = weight * load<T>(b, BM), onB = -weight * load<T>(a, BM);
  addTo<T>(a + AX, dx * onA);
  addTo<T>(a + AY, dy * onA);
  addTo<T>(a + AZ, dz * onA);
  addTo<T>(b + AX, dx * onB);
  addTo<T>(b + AY, dy * onB);
  addTo<T>(b + AZ, dz * onB);
}

/** Writes the sources' accelerations, using `blocks` as scratch. */
export function sumPairs<T>(blocks: usize): void {
  for (let index = 0; index < sourceCount; index++) {
    const point = pointAt<T>(index), slot = slotAt<T>(blocks, index);
    store<T>(slot, read<T>(point, X), BX);
    store<T>(slot, read<T>(point, Y), BY);
    store<T>(slot, read<T>(point, Z), BZ);
    store<T>(slot, read<T>(point, MASS), BM);
  }
  for (let index = 0; index < sourceCount; index++) {
    const slot = slotAt<T>(blocks, index), ownBlock = slot & ~15;
    meetBlocks<T>(slot, blocks, ownBlock);
    for (let other = ownBlock; other < slot; other += sizeof<T>()) meet<T>(slot, other);
  }
  for (let index = 0; index < sourceCount; index++) {
    const slot = slotAt<T>(blocks, index);
    writeSum(index, load<T>(slot, AX), load<T>(slot, AY), load<T>(slot, AZ));
  }
}
