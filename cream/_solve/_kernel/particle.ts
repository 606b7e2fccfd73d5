// The records that the solver works on. Masses are in units of the mass of a segment of the world's own material.

/** How close a particle is to something that it could stick to. */
export const NEAR: f64 = 1, TOUCHING: f64 = 2;
/** The value of `sticking` at which a particle stops. */
export const LANDED: f64 = 1;
/** The least share of an end's inverse mass that a contact works with, so that one beside a fixed end has no great leverage. */
export const LEAST_WEIGHT: f64 = 0.25;

/** What slows a particle. */
export enum Drag {
  Air,
  /** The air too, but its rope is coming to rest. */
  Settling,
  /** Such a particle is slowed much more where it touches a strand, or heaps would go on trembling and slipping. */
  Heap,
  /** It carries a load, which the air does not slow. */
  None,
}

/** A strand's material, in the terms of one substep. */
@unmanaged
export class Material {
  radius: f64;
  /** Two axes this far apart touch. */
  thickness: f64;
  /** The gap within which cream that has touched something still clings to it. */
  cling: f64;
  /** Two axes this far apart are watched, even if they are not closing. */
  reach: f64;
  friction: f64;
  stickiness: f64;
  /** The share of its velocity that drag leaves. */
  kept: f64;
  /** The velocity that gravity adds. */
  fallX: f64;
  fallY: f64;
  fallZ: f64;
  stretchCompliance: f64;
  bendCompliance: f64;
}

/** The rest of a particle. It is kept apart since few loops read it, which leaves a `Particle` two lines of the cache. */
@unmanaged
export class Detail {
  /** For how many more substeps it keeps its velocity, whatever happens. */
  heldSubsteps: f64;
  /** Its inverse mass when it is not held. */
  freeWeight: f64;
  /** Metres along its strand. */
  along: f64;
  /** The index of its strand. */
  strand: f64;
  /** The velocity of the surface that it last touched, if it can stick. */
  vx: f64;
  vy: f64;
  vz: f64;
  /** The sum of its strand's pulls on it, as mass times displacement. It is kept for held and taut particles. */
  forceX: f64;
  forceY: f64;
  forceZ: f64;
  /** In a taut strand, its segment's pull in the last substep. */
  tension: f64;
  /** The address of its segment's first `Bearing`, or 0. */
  bearings: usize;
  padding: u32;

  // @inline
  addForce(scale: f64, x: f64, y: f64, z: f64): void {
    this.forceX += scale * x;
    this.forceY += scale * y;
    this.forceZ += scale * z;
  }
}

/** The working copy of a sphere. "Its segment" is the one to the next particle. */
@unmanaged
export class Particle {
  x: f64;
  y: f64;
  z: f64;
  vx: f64;
  vy: f64;
  vz: f64;
  /** Its inverse mass in this substep, which is 0 while it is held, and before the first. */
  weight: f64;
  /** The rest length of its segment; 0 when it has none. */
  rest: f64;
  /** Its position before this substep. */
  beforeX: f64;
  beforeY: f64;
  beforeZ: f64;
  /** The sum of its segment's corrections, which measures the pull on it. */
  pull: f64;
  /** How far it is from 0 toward `LANDED`, or negative if it cannot stick. */
  sticking: f64;
  /** 0, or from `NEAR` to `TOUCHING`, in this substep. In an obstacle, that it was disturbed. */
  touch: f32;
  /** At least as far as any point of its segment has gone in this tick. */
  travel: f32;
  /** The carrier of what it has landed on, or else has last touched. */
  carrier: u32;
  material: Material;
  detail: Detail;
  drag: Drag;

  // Each of these is two fields in a row, as the lanes of a vector.

  // @inline
  get xy(): v128 {
    return v128.load(changetype<usize>(this));
  }

  // @inline
  get zVx(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Particle>("z"));
  }

  // @inline
  get vyVz(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Particle>("vy"));
  }

  // @inline
  get beforeXy(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Particle>("beforeX"));
  }

  // @inline
  get beforeZPull(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Particle>("beforeZ"));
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

  // @inline
  place(xy: v128, z: f64): void {
    v128.store(changetype<usize>(this), xy);
    this.z = z;
  }

  // @inline
  setVelocity(xy: v128, z: f64): void {
    v128.store(changetype<usize>(this), xy, offsetof<Particle>("vx"));
    this.vz = z;
  }

  /** As `move`, with x and y as the lanes of a vector. */
  // @inline
  shift(scale: f64, xy: v128, z: f64): void {
    this.place(plus(this.xy, xy, scale), this.z + scale * z);
  }
}

export const PARTICLE_BYTES: usize = offsetof<Particle>();

export function particleAt(address: usize): Particle {
  return changetype<Particle>(address);
}

// @inline
export function times(v: v128, scale: f64): v128 {
  return f64x2.mul(v, f64x2.splat(scale));
}

// @inline
export function plus(u: v128, v: v128, scale: f64): v128 {
  return f64x2.add(u, times(v, scale));
}

// @inline
export function dot(axy: v128, az: f64, bxy: v128, bz: f64): f64 {
  const products = f64x2.mul(axy, bxy);
  return lane0(products) + az * bz + lane1(products);
}

// @inline
export function lane0(v: v128): f64 {
  return f64x2.extract_lane(v, 0);
}

// @inline
export function lane1(v: v128): f64 {
  return f64x2.extract_lane(v, 1);
}

/** The first lanes of two vectors. */
// @inline
export function firsts(u: v128, v: v128): v128 {
  return v128.shuffle<f64>(u, v, 0, 2);
}

// @inline
export function seconds(u: v128, v: v128): v128 {
  return v128.shuffle<f64>(u, v, 1, 3);
}

/** Unlike `max`, one instruction and no branch; and NaN in `b` gives `a`. */
// @inline
export function larger(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

// @inline
export function smaller(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}
