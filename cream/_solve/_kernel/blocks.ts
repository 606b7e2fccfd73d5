// Cholesky's method for a chain of particles, whose matrix is tridiagonal in blocks of 3 by 3, and so takes linear time.

/** A symmetric block, and the right-hand side that goes with it. */
@unmanaged
export class Block {
  xx: f64;
  xy: f64;
  xz: f64;
  yy: f64;
  yz: f64;
  zz: f64;
  x: f64;
  y: f64;
  z: f64;

  // @inline
  clear(): void {
    this.xx =
      this.xy =
      this.xz =
      this.yy =
      this.yz =
      this.zz =
      this.x =
      this.y =
      this.z =
        0;
  }

  /** Adds `everyWay` times the identity, and `along` times n nᵀ. */
  // @inline
  stiffen(everyWay: f64, along: f64, nx: f64, ny: f64, nz: f64): void {
    this.xx += everyWay + along * nx * nx;
    this.yy += everyWay + along * ny * ny;
    this.zz += everyWay + along * nz * nz;
    this.xy += along * nx * ny;
    this.xz += along * nx * nz;
    this.yz += along * ny * nz;
  }

  // @inline
  push(scale: f64, x: f64, y: f64, z: f64): void {
    this.x += scale * x;
    this.y += scale * y;
    this.z += scale * z;
  }
}

/** What eliminating one particle leaves, for finding its move once the next one's is known. */
@unmanaged
export class Factor {
  /** The lower triangle L of its block, with the diagonal inverted. */
  l00: f64;
  l10: f64;
  l11: f64;
  l20: f64;
  l21: f64;
  l22: f64;
  /** The columns of its coupling to the next particle, and then its right-hand side, each divided by L. */
  w00: f64;
  w10: f64;
  w20: f64;
  w01: f64;
  w11: f64;
  w21: f64;
  w02: f64;
  w12: f64;
  w22: f64;
  y0: f64;
  y1: f64;
  y2: f64;
}

/** Stores a vector divided by L, in three fields from `field` on. */
// @inline
function divide(f: Factor, field: usize, x: f64, y: f64, z: f64): void {
  const a = x * f.l00, b = (y - f.l10 * a) * f.l11, at = changetype<usize>(f) + field;
  store<f64>(at, a);
  store<f64>(at, b, 8);
  store<f64>(at, (z - f.l20 * a - f.l21 * b) * f.l22, 16);
}

/**
 * Eliminates a particle whose block is `own`, and takes from `next` what that leaves there. The block between the two is
 * minus `coupling`. A held particle gets an inverse of zero, so that nothing moves it.
 */
// @inline
export function eliminate(f: Factor, own: Block, coupling: Block, next: Block, isHeld: bool): void {
  const scale: f64 = isHeld ? 0 : 1;
  f.l00 = scale / sqrt(own.xx);
  f.l10 = own.xy * f.l00;
  f.l20 = own.xz * f.l00;
  f.l11 = scale / sqrt(own.yy - f.l10 * f.l10);
  f.l21 = (own.yz - f.l20 * f.l10) * f.l11;
  f.l22 = scale / sqrt(own.zz - f.l20 * f.l20 - f.l21 * f.l21);
  divide(f, offsetof<Factor>("w00"), coupling.xx, coupling.xy, coupling.xz);
  divide(f, offsetof<Factor>("w01"), coupling.xy, coupling.yy, coupling.yz);
  divide(f, offsetof<Factor>("w02"), coupling.xz, coupling.yz, coupling.zz);
  divide(f, offsetof<Factor>("y0"), own.x, own.y, own.z);

  next.stiffen(0, -1, f.w00, f.w01, f.w02);
  next.stiffen(0, -1, f.w10, f.w11, f.w12);
  next.stiffen(0, -1, f.w20, f.w21, f.w22);
  next.push(f.y0, f.w00, f.w01, f.w02);
  next.push(f.y1, f.w10, f.w11, f.w12);
  next.push(f.y2, f.w20, f.w21, f.w22);
}

/** Replaces the next particle's move, which is the right-hand side of `move`, with this one's. */
// @inline
export function substitute(f: Factor, move: Block): void {
  const x = move.x, y = move.y, z = move.z;
  move.z = (f.y2 + f.w20 * x + f.w21 * y + f.w22 * z) * f.l22;
  move.y = (f.y1 + f.w10 * x + f.w11 * y + f.w12 * z - f.l21 * move.z) * f.l11;
  move.x = (f.y0 + f.w00 * x + f.w01 * y + f.w02 * z - f.l10 * move.y - f.l20 * move.z) * f.l00;
}
