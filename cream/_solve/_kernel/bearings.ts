// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Where a taut strand lies on a collider, as over a pulley. Pushing a light sphere out afterwards could not hold a heavy
// load up, so each contact of one substep is a stiff spring, with friction, in the next substep's matrix.

import { Block } from "./blocks";
import { larger, Particle } from "./particle";

/** How much stiffer a collider is than the string is against being moved sideways. */
const HARDNESS: f64 = 1000;
/** A bearing with a gap below this, in radii, is first taken to be pressed. */
const PRESSED: f64 = 0.005;
/** Friction is viscous below this slip in a substep, in radii. */
const CREEP: f64 = 1e-5;

@unmanaged
export class Bearing {
  /** The fraction along the segment, the normal, and the least that the point there may be along the normal. */
  t: f64;
  nx: f64;
  ny: f64;
  nz: f64;
  level: f64;
  /** How far the surface moves in a substep. */
  dx: f64;
  dy: f64;
  dz: f64;
  /** Its stiffness in the last iteration; 0 if it was not pressed. */
  stiffness: f64;
  /** The address of the segment's next bearing, or 0. */
  next: usize;
  padding: u32;
}

let nextBearing: usize = 0, bearingsEnd: usize = 0;

/** Starts a new list in some scratch memory. */
export function clearBearings(first: usize, end: usize): void {
  nextBearing = first;
  bearingsEnd = end;
}

// @inline
function along(a: Particle, b: Particle, t: f64, field: usize): f64 {
  const from = load<f64>(changetype<usize>(a) + field);
  return from + t * (load<f64>(changetype<usize>(b) + field) - from);
}

/** Notes that the point a fraction `t` along a segment is `depth` deep in a surface, which has moved by d. */
export function addBearing(
  a: Particle,
  t: f64,
  depth: f64,
  nx: f64,
  ny: f64,
  nz: f64,
  dx: f64,
  dy: f64,
  dz: f64,
): void {
  if (nextBearing == bearingsEnd) return;
  const bearing = changetype<Bearing>(nextBearing), b = t > 0 ? a.next : a;
  bearing.t = t;
  bearing.nx = nx;
  bearing.ny = ny;
  bearing.nz = nz;
  bearing.level = depth + nx * (along(a, b, t, 0) + dx) + ny * (along(a, b, t, 8) + dy) +
    nz * (along(a, b, t, 16) + dz);
  bearing.dx = dx;
  bearing.dy = dy;
  bearing.dz = dz;
  bearing.stiffness = depth > -PRESSED * a.material.radius ? -1 : 0;
  bearing.next = a.detail.bearings;
  a.detail.bearings = nextBearing;
  nextBearing += offsetof<Bearing>();
}

/**
 * Adds a segment's bearings to the blocks, and returns whether any has been pressed or let go since the last iteration.
 * `sideways` is the string's stiffness there. Friction is a damper that would just bear it at the last substep's speed.
 */
export function addBearings(a: Particle, own: Block, coupling: Block, next: Block, sideways: f64, h: f64): bool {
  const BEFORE = offsetof<Particle>("beforeX"), VELOCITY = offsetof<Particle>("vx");
  let hasChanged = false;
  for (let at = a.detail.bearings; at != 0; at = changetype<Bearing>(at).next) {
    const c = changetype<Bearing>(at), t = c.t, s = 1 - t, b = t > 0 ? a.next : a, nx = c.nx, ny = c.ny, nz = c.nz;
    const x = along(a, b, t, 0),
      y = along(a, b, t, 8),
      z = along(a, b, t, 16),
      depth = c.level - (nx * x + ny * y + nz * z);
    const isPressed = c.stiffness < 0 || depth > 0, pressure = larger(0, c.stiffness) * depth;
    if (c.stiffness < 0 || isPressed != c.stiffness > 0) hasChanged = true;
    c.stiffness = isPressed ? HARDNESS * sideways : 0;
    if (!isPressed) continue;

    const ux = h * along(a, b, t, VELOCITY) - c.dx, uy = h * along(a, b, t, VELOCITY + 8) - c.dy;
    const uz = h * along(a, b, t, VELOCITY + 16) - c.dz;
    const damping = a.material.friction * pressure /
      larger(CREEP * a.material.radius, sqrt(ux * ux + uy * uy + uz * uz));
    const backX = along(a, b, t, BEFORE) + c.dx - x, backY = along(a, b, t, BEFORE + 8) + c.dy - y;
    const backZ = along(a, b, t, BEFORE + 16) + c.dz - z;
    const normal = c.stiffness * depth - damping * (backX * nx + backY * ny + backZ * nz),
      extra = c.stiffness - damping;
    const fx = normal * nx + damping * backX, fy = normal * ny + damping * backY, fz = normal * nz + damping * backZ;
    own.stiffen(s * s * damping, s * s * extra, nx, ny, nz);
    coupling.stiffen(-s * t * damping, -s * t * extra, nx, ny, nz);
    next.stiffen(t * t * damping, t * t * extra, nx, ny, nz);
    own.push(s, fx, fy, fz);
    next.push(t, fx, fy, fz);
  }
  return hasChanged;
}
