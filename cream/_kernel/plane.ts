// Contact with a plane, which needs neither probes along a segment nor a sweep: nothing can get behind it unseen.

import { larger, NEAR, PARTICLE_BYTES, particleAt, smaller, TOUCHING } from "./particle";

/**
 * Keeps each centre at least `level` along the normal. Only the part of an overlap that this substep made changes the
 * velocity, or has friction; of the rest, `easing` is undone.
 */
export function collidePlane(
  first: usize,
  end: usize,
  nx: f64,
  ny: f64,
  nz: f64,
  level: f64,
  cling: f64,
  friction: f64,
  easing: f64,
): void {
  for (let at = first; at < end; at += PARTICLE_BYTES) {
    const p = particleAt(at), depth = level - (p.x * nx + p.y * ny + p.z * nz);
    if (depth <= -cling || p.weight == 0) continue;
    p.touch = larger(p.touch, depth > 0 ? TOUCHING : NEAR);
    if (depth <= 0) continue;

    const mx = p.x - p.beforeX, my = p.y - p.beforeY, mz = p.z - p.beforeZ, parting = mx * nx + my * ny + mz * nz;
    const fresh = smaller(depth, larger(0, -parting)), old = smaller(depth - fresh, easing);
    const sx = mx - parting * nx, sy = my - parting * ny, sz = mz - parting * nz;
    p.move(-smaller(1, friction * fresh / sqrt(sx * sx + sy * sy + sz * sz)), sx, sy, sz);
    p.move(fresh + old, nx, ny, nz);
    p.beforeX += old * nx;
    p.beforeY += old * ny;
    p.beforeZ += old * nz;
  }
}
