// A particle, field for field as `_particles.ts` lays it out and describes it.

export const NEAR: f64 = 1, TOUCHING: f64 = 2;
export const LANDED: f64 = 1;

@unmanaged
export class Particle {
  x: f64;
  y: f64;
  z: f64;
  beforeX: f64;
  beforeY: f64;
  beforeZ: f64;
  vx: f64;
  vy: f64;
  vz: f64;
  weight: f64;
  rest: f64;
  travel: f64;
  hold: f64;
  pull: f64;
  holding: f64;
  touch: f64;
  strand: f64;
  along: f64;

  // @inline
  get xy(): v128 {
    return v128.load(changetype<usize>(this));
  }

  // @inline
  get vxy(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Particle>("vx"));
  }

  /** The other end of its segment. */
  // @inline
  get next(): Particle {
    return particleAt(changetype<usize>(this) + PARTICLE_BYTES);
  }

  // @inline
  move(scale: f64, x: f64, y: f64, z: f64): void {
    this.x += scale * x;
    this.y += scale * y;
    this.z += scale * z;
  }
}

export const PARTICLE_BYTES: usize = offsetof<Particle>();

export function particleAt(address: usize): Particle {
  return changetype<Particle>(address);
}

/** Unlike `max`, one instruction and no branch; and NaN in `b` gives `a`. */
export function larger(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

export function smaller(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}
