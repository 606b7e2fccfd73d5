// A priority flood (Barnes, Lehman and Mulla): water rises from the outlets, and fills each hollow to its rim.

import * as grid from "./grid";
import { FLOAT, isFixed, nextEdge, NONE, read, stepsFrom, write } from "./grid";
import { popLowest, push } from "./queue";

const SAMPLES_PER_BAND = 2;

/** As `mix32` in `_internal/hash.ts`. */
// @inline
function mix32(bits: u32): u32 {
  bits = (bits ^ bits >> 16) * 0x7feb352d;
  bits = (bits ^ bits >> 15) * 0x846ca68b;
  return bits ^ bits >> 16;
}

// @inline
function bandOf(height: f64, lowest: f64, bandsPerMetre: f64): i32 {
  return 4 * <i32> ((height - lowest) * bandsPerMetre);
}

/** Fills in the surface and the order. Each sample's receiver is the one from which the water reached it. */
export function flood(seaLevel: f64): void {
  const heights = grid.heights, surface = grid.surface, receivers = grid.receivers, order = grid.order;
  const flags = grid.flags, bytes = grid.bytes, children = grid.work, bands = children + 2 * bytes;
  const bandCount = (bytes / FLOAT + 1) / SAMPLES_PER_BAND;
  memory.copy(surface, heights, bytes);
  memory.fill(receivers, <u8> NONE, bytes);
  memory.fill(bands, <u8> NONE, 4 * bandCount);

  let lowest = read(heights, 0), highest = lowest, lowestSample = 0;
  for (let i = 0; i < bytes; i += FLOAT) {
    const height = read(heights, i);
    if (height > highest) highest = height;
    if (height >= lowest) continue;
    lowest = height;
    lowestSample = i;
  }
  const bandsPerMetre = highest > lowest ? <f64> (bandCount - 1) / (highest - lowest) : 0;

  // The outlets are the sea, the fixed samples and the edges. A wrapped grid without a sea drains to its lowest point.
  let end = order;
  const lastResort = grid.wraps ? lowestSample : NONE;
  for (let i = 0; i < bytes; i += FLOAT) {
    if (read(heights, i) < seaLevel) {
      write(surface, i, seaLevel);
      store<i32>(receivers + i, i);
      store<i32>(end, i);
      end += 4;
    } else if (isFixed(flags, i) || i === lastResort) {
      store<i32>(receivers + i, i);
      push(heights, children, bands + bandOf(read(heights, i), lowest, bandsPerMetre), i);
    }
  }
  for (let i = 0; !grid.wraps && i < bytes; i = nextEdge(i)) {
    if (load<i32>(receivers + i) !== NONE) continue;
    store<i32>(receivers + i, i);
    push(heights, children, bands + bandOf(read(heights, i), lowest, bandsPerMetre), i);
  }

  // From `done` to `end`, the order holds the front of the pool being filled, which comes before any higher ground.
  const seaEnd = end, wrapFlags = grid.wrapFlags;
  let level = <f32> seaLevel;
  for (let done = order, band = bands; done < order + bytes; done += 4) {
    if (done === end) {
      while (load<i32>(band) === NONE) band += 4;
      end = popLowest(heights, children, band, end);
      level = load<f32>(heights + load<i32>(done));
    }
    let sample = load<i32>(done);
    if (end - done > 4 && done >= seaEnd) {
      // Advancing the front in a shuffled order makes streams wander over flats instead of following the grid.
      const pick = done + 4 * ((mix32(sample >> 2) >> 1) % (<u32> (end - done) >> 2)), picked = load<i32>(pick);
      store<i32>(pick, sample);
      store<i32>(done, sample = picked);
    }
    const steps = stepsFrom(wrapFlags, sample);
    for (let open = findUnreached(receivers, steps, sample, bytes); open !== 0; open &= open - 1) {
      const neighbor = sample + load<i32>(steps + 4 * ctz(open)), height = load<f32>(heights + neighbor);
      store<i32>(receivers + neighbor, sample);
      if (height > level) {
        push(heights, children, bands + bandOf(height, lowest, bandsPerMetre), neighbor);
      } else {
        // This equals `level`, but may differ in the sign of a zero.
        store<f32>(surface + neighbor, load<f32>(surface + sample));
        store<i32>(end, neighbor);
        end += 4;
      }
    }
  }
}

/** A bit for each neighbour that the water has not reached. */
// @inline
function findUnreached(receivers: usize, steps: usize, sample: i32, bytes: i32): i32 {
  const here = i32x4.splat(sample), end = i32x4.splat(bytes);
  return unreachedOfFour(receivers, here, v128.load(steps), end) |
    unreachedOfFour(receivers, here, v128.load(steps, 16), end) << 4;
}

// @inline
function unreachedOfFour(receivers: usize, here: v128, steps: v128, end: v128): i32 {
  // A step off the grid stays put, and a step off one side lands on the edge of the other. Both are reached already.
  const stepped = i32x4.add(here, steps), samples = v128.bitselect(stepped, here, i32x4.lt_u(stepped, end));
  let found = v128.load32_zero(receivers + i32x4.extract_lane(samples, 0));
  found = v128.load32_lane(receivers + i32x4.extract_lane(samples, 1), found, 1);
  found = v128.load32_lane(receivers + i32x4.extract_lane(samples, 2), found, 2);
  return i32x4.bitmask(v128.load32_lane(receivers + i32x4.extract_lane(samples, 3), found, 3));
}
