// Finds the particles that may hit a source during a stage. It errs on the side of a hit, since the caller steps those
// again with true collisions.

import { addProduct, lanes } from "../lanes";
import { accelerationScale, lengthScale, pointAt, read, sourceCount, sumAt, X, Y, Z } from "../points";
import {
  after,
  before,
  coordinateAtKick,
  isSingle,
  kick,
  largerLane,
  loadHalf,
  loadOne,
  MOST_SOURCES,
  PLACES,
  PULLS,
  SOURCE_POSITIONS,
  SOURCE_RADII,
  sourceIndex,
  velocities,
} from "./stage";
import { loadAxis } from "./transpose";

/** In kernel units, more than Float32 rounds a place by. */
const ROUNDING: f64 = 0.05;
/** For each source, its velocity before the kick. The first block saves these, before any is overwritten. */
const SOURCE_VELOCITIES = memory.data(24 * MOST_SOURCES, 16);

/** A bound on the speeds in a block, before the kick and after it. */
function fastestIn<T>(first: i32, bodies: i32): f64 {
  const rates = velocities, single = isSingle;
  let speed = f64x2.splat(0), pull = speed;
  for (let i = 0; i < 3 * bodies; i += 2) {
    speed = f64x2.pmax(speed, f64x2.abs(loadHalf(rates + (3 * first + i) * (single ? 4 : 8), false, single)));
    pull = f64x2.pmax(pull, f64x2.abs(loadHalf(PULLS + i * sizeof<T>(), false, sizeof<T>() == 4)));
  }
  return sqrt(3.0) * (largerLane(speed) + largerLane(pull) * abs(accelerationScale * kick));
}

function sourceVelocity(source: i32, axis: i32, kickTime: f64): f64 {
  return read<f64>(SOURCE_VELOCITIES + 24 * source, axis) +
    read<f64>(sumAt(source), axis) * accelerationScale * kickTime;
}

/** Whether a body comes within `reach` of a source in a drift of `time` from the kick, after `kickTime` of its pull. */
function passesWithin<T>(body: i32, first: i32, source: i32, reach: f64, kickTime: f64, time: f64): bool {
  let gap2: f64 = 0, closing: f64 = 0, move2: f64 = 0;
  for (let axis = X; axis <= Z; axis++) {
    const gap = coordinateAtKick(3 * body + axis) - read<f64>(SOURCE_POSITIONS + 24 * source, axis);
    const gain = <f64> read<T>(PULLS, 3 * (body - first) + axis) * accelerationScale * kickTime;
    const move = (loadOne(velocities, 3 * body + axis, isSingle) + gain - sourceVelocity(source, axis, kickTime)) *
      time;
    gap2 += gap * gap;
    closing -= gap * move;
    move2 += move * move;
  }
  const share: f64 = closing > 0 ? min(1.0, closing / move2) : 0;
  return !(gap2 - share * (2 * closing - share * move2) > reach * reach);
}

/** Sets the byte in `hits` of each such body of the block that starts at `first`, once its pulls are known. */
export function markHits<T>(first: i32, bodies: i32, hits: usize): void {
  for (let i = 0; first == 0 && i < 3 * sourceCount; i++) {
    store<f64>(SOURCE_VELOCITIES + 8 * i, loadOne(velocities, 3 * sourceIndex(i / 3) + i % 3, isSingle));
  }
  const fastest = fastestIn<T>(first, bodies), stride = 3 * sizeof<T>();
  for (let source = 0; source < sourceCount; source++) {
    const radius = load<f64>(SOURCE_RADII + 8 * source), reach = radius + ROUNDING / lengthScale;
    if (radius == 0) continue;
    let speed = fastest;
    for (let axis = X; axis <= Z; axis++) {
      speed += max(abs(sourceVelocity(source, axis, 0)), abs(sourceVelocity(source, axis, kick)));
    }
    // Only the few that are near enough at the kick have their paths looked at.
    const near = (reach + speed * max(abs(before), abs(after))) * lengthScale, near2 = v128.splat<T>(<T> (near * near));
    const point = pointAt<T>(source), x = v128.splat<T>(read<T>(point, X));
    const y = v128.splat<T>(read<T>(point, Y)), z = v128.splat<T>(read<T>(point, Z));
    for (let index = 0; index < bodies; index += lanes<T>()) {
      const place = PLACES + <usize> index * stride;
      const dx = v128.sub<T>(loadAxis<T>(place, X), x);
      const dy = v128.sub<T>(loadAxis<T>(place, Y), y);
      const dz = v128.sub<T>(loadAxis<T>(place, Z), z);
      const isNear = v128.le<T>(addProduct<T>(addProduct<T>(v128.mul<T>(dx, dx), dy, dy), dz, dz), near2);
      for (let left = sizeof<T>() == 4 ? i32x4.bitmask(isNear) : i64x2.bitmask(isNear); left != 0; left &= left - 1) {
        const body = first + index + ctz(left);
        const isHit = passesWithin<T>(body, first, source, reach, 0, -before) ||
          passesWithin<T>(body, first, source, reach, kick, after);
        if (isHit) store<u8>(hits + body, 1);
      }
    }
  }
}
