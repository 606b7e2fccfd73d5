// The distance to a capsule, a cylinder or a box. `_colliders/shapes.ts` has the plain version, which the rest of cream uses.

import { plus, times } from "./particle";

export enum Kind {
  /** Only TypeScript knows its distance. */
  Other,
  Capsule,
  Cylinder,
  Box,
}

/** A still shape, in the world. A capsule or a cylinder begins at its origin and runs along u. */
@unmanaged
export class Form {
  kind: f64;
  x: f64;
  y: f64;
  z: f64;
  /** Its unit axes. Only a box has v and w. */
  ux: f64;
  uy: f64;
  uz: f64;
  vx: f64;
  vy: f64;
  vz: f64;
  wx: f64;
  wy: f64;
  wz: f64;
  /** A box's half sizes along them. Otherwise the first is the length, and the second the radius. */
  sizeU: f64;
  sizeV: f64;
  sizeW: f64;
}

// @inline
function outside(gap: v128): v128 {
  return f64x2.pmax(f64x2.splat(0), gap);
}

// @inline
function along(x: v128, y: v128, z: v128, ux: f64, uy: f64, uz: f64): v128 {
  return plus(plus(times(x, ux), y, uy), z, uz);
}

// @inline
function lengthOf(x: v128, y: v128, z: v128): v128 {
  return f64x2.sqrt(f64x2.add(f64x2.add(f64x2.mul(x, x), f64x2.mul(y, y)), f64x2.mul(z, z)));
}

/** The distance to the space that lies within three bounds, which meet at right angles, from the gap to each. */
// @inline
function distanceToCorner(a: v128, b: v128, c: v128): v128 {
  const inside = f64x2.pmin(f64x2.splat(0), f64x2.pmax(f64x2.pmax(a, b), c));
  return f64x2.add(inside, lengthOf(outside(a), outside(b), outside(c)));
}

/** The signed distances of two points, which are the lanes, and are measured from the form's origin. */
export function distancesTo(form: Form, x: v128, y: v128, z: v128): v128 {
  const sizeU = f64x2.splat(form.sizeU), sizeV = f64x2.splat(form.sizeV), u = along(x, y, z, form.ux, form.uy, form.uz);
  if (form.kind == Kind.Box) {
    const v = along(x, y, z, form.vx, form.vy, form.vz), w = along(x, y, z, form.wx, form.wy, form.wz);
    const gapU = f64x2.sub(f64x2.abs(u), sizeU), gapV = f64x2.sub(f64x2.abs(v), sizeV);
    return distanceToCorner(gapU, gapV, f64x2.sub(f64x2.abs(w), f64x2.splat(form.sizeW)));
  }
  const isCapsule = form.kind == Kind.Capsule, back = f64x2.neg(isCapsule ? f64x2.pmin(outside(u), sizeU) : u);
  const side = f64x2.sub(lengthOf(plus(x, back, form.ux), plus(y, back, form.uy), plus(z, back, form.uz)), sizeV);
  return isCapsule ? side : distanceToCorner(side, f64x2.neg(u), f64x2.sub(u, sizeU));
}
