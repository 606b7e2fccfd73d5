// The grid that the passes work on: its size, where its fields lie, and how to find a sample's neighbours.
// A sample is named by its byte offset into a field. Fields hold 32-bit floats, but all arithmetic is in 64 bits, as
// in the plain JavaScript version in the tests.

export const FLOAT: i32 = 4;
/** No sample. */
export const NONE: i32 = -1;

/** In a sample's flags: water leaves the grid here, and the ground does not move. */
export const FIXED: i32 = 16;
/** In a sample's flags: which row of `STEPS` leads to its neighbours. It is 0 except on the edges of a wrapped grid. */
const STEP_ROW: i32 = 15;
/** Nine rows of byte offsets to the eight neighbours, the four diagonal ones last. */
const STEPS = memory.data(9 * 8 * 4, 16);
const STEP_X = memory.data<i8>([1, -1, 0, 0, 1, -1, 1, -1]), STEP_Y = memory.data<i8>([0, 0, 1, -1, 1, 1, -1, -1]);

export let width: i32 = 0, height: i32 = 0, wraps: bool = false;
/** The bytes in one field. */
export let bytes: i32 = 0;
export let heights: usize = 0, base: usize = 0, sediment: usize = 0;
/** One byte a sample. */
export let flags: usize = 0;
/** The flags of a wrapped grid, and otherwise 0, which spares the passes a slow read for each sample. */
export let wrapFlags: usize = 0;
/** The height of standing water, or of the ground where there is none. */
export let surface: usize = 0;
/** How many cells drain through a sample, its own included. */
export let areas: usize = 0;
/** Every sample, each after those that it drains to. */
export let order: usize = 0;
/** The neighbour that a sample mainly drains to. Water leaves the grid at a sample that is its own receiver. */
export let receivers: usize = 0;
/** Room for five fields, which each pass uses in its own way. */
export let work: usize = 0;

/** Says where the ground lies. */
export function setGround(heightsAt: usize, baseAt: usize, sedimentAt: usize, flagsAt: usize): void {
  heights = heightsAt;
  base = baseAt;
  sediment = sedimentAt;
  flags = flagsAt;
}

/** Says where the drainage and the passes' own fields go. */
export function setScratch(surfaceAt: usize, areasAt: usize, orderAt: usize, receiversAt: usize, workAt: usize): void {
  surface = surfaceAt;
  areas = areasAt;
  order = orderAt;
  receivers = receiversAt;
  work = workAt;
}

/** Sets the size, once the flags are in place. A wrapped grid has no edges: its last column is next to its first. */
export function setSize(columns: i32, rows: i32, isWrapped: bool): void {
  width = columns;
  height = rows;
  wraps = isWrapped;
  wrapFlags = isWrapped ? flags : 0;
  bytes = columns * rows * FLOAT;
  for (let place = 0; place < 9; place++) {
    for (let k = 0; k < 8; k++) {
      const x = wrapStep(load<i8>(STEP_X + k), place % 3, columns), y = wrapStep(load<i8>(STEP_Y + k), place / 3, rows);
      store<i32>(STEPS + (8 * place + k) * 4, (y * columns + x) * FLOAT);
    }
  }
  for (let y = 0, at = flags; isWrapped && y < rows; y++) {
    for (let x = 0; x < columns; x++, at++) store<u8>(at, load<u8>(at) | 3 * placeOf(y, rows) + placeOf(x, columns));
  }
}

/** 1 for the first sample along an axis, 2 for the last, and 0 between. */
function placeOf(index: i32, length: i32): i32 {
  return index === 0 ? 1 : index === length - 1 ? 2 : 0;
}

function wrapStep(step: i32, place: i32, length: i32): i32 {
  return place === 1 && step < 0 ? length - 1 : place === 2 && step > 0 ? 1 - length : step;
}

/** The address of the eight steps from a sample to its neighbours. `wrapFlagsAt` is the value of `wrapFlags`. */
// @inline
export function stepsFrom(wrapFlagsAt: usize, sample: i32): usize {
  if (wrapFlagsAt === 0) return STEPS;
  return STEPS + ((load<u8>(wrapFlagsAt + (sample >> 2)) & STEP_ROW) << 5);
}

// @inline
export function isFixed(flagsAt: usize, sample: i32): bool {
  return (load<u8>(flagsAt + (sample >> 2)) & FIXED) !== 0;
}

/** From a sample on an edge to the next, in rows. */
export function nextEdge(sample: i32): i32 {
  const index = sample >> 2, y = index / width;
  return sample + FLOAT * (y > 0 && y < height - 1 && index === y * width ? width - 1 : 1);
}

// @inline
export function read(field: usize, sample: i32): f64 {
  return <f64> load<f32>(field + sample);
}

// @inline
export function write(field: usize, sample: i32, value: f64): void {
  store<f32>(field + sample, <f32> value);
}

// @inline
export function add(field: usize, sample: i32, value: f64): void {
  write(field, sample, read(field, sample) + value);
}

// The built-in minimum and maximum handle NaN and signed zeros, which makes them slow. These take one instruction.

// @inline
export function least(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

// @inline
export function most(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}
