// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// The constraints along a strand. Each is solved in passes over constraints that share no particle, so that neither end
// is favoured and none waits for the one before.

import { dot, larger, Particle, PARTICLE_BYTES, particleAt, plus, times } from "./particle";

/** Records a constraint's push on a particle that is held, and so does not move. */
function addReaction(p: Particle, scale: f64, xy: v128, z: f64): void {
  if (p.weight == 0) p.exchange.addForce(scale, f64x2.extract_lane(xy, 0), f64x2.extract_lane(xy, 1), z);
}

/**
 * The constraint is the change of direction at a sphere, which is linear in the positions. Its viscosity, `relaxation`
 * seconds times its stiffness, acts on the last substep's velocities, so that it adds nothing to a strand at rest.
 * Whatever curvature is left above `sharpest` is taken out rigidly.
 */
export function resistBending(first: usize, end: usize, compliance: f64, relaxation: f64, h: f64, sharpest: f64): void {
  // A particle is in three constraints, so each takes at most a third of its rate away.
  const damping = 3 * relaxation / h;
  for (let pass: usize = 0; pass < 3; pass++) {
    for (let at = first + pass * PARTICLE_BYTES; at + 2 * PARTICLE_BYTES < end; at += 3 * PARTICLE_BYTES) {
      const a = particleAt(at), b = a.next, c = b.next;
      // The constraint and its gradient are scaled by the product of the two rest lengths.
      const ga = b.rest, gc = a.rest, gb = -ga - gc, product = ga * gc;
      const wa = ga * a.weight, wb = gb * b.weight, wc = gc * c.weight, weight = wa * ga + wb * gb + wc * gc;
      if (product == 0 || weight == 0) continue;

      const volume = -0.5 * gb * product, softness = compliance * volume * product;
      const elastic = weight + softness, viscous = damping * weight + softness, inverse = -1 / (elastic * viscous);
      const spring = inverse * viscous, dashpot = inverse * relaxation * softness;

      // x and y go together, as the lanes of a vector.
      const xy = plus(plus(times(a.xy, ga), b.xy, gb), c.xy, gc), z = ga * a.z + gb * b.z + gc * c.z;
      let lxy = plus(times(xy, spring), plus(plus(times(a.vxy, ga), b.vxy, gb), c.vxy, gc), dashpot);
      let lz = spring * z + dashpot * (ga * a.vz + gb * b.vz + gc * c.vz);

      const leftXy = plus(xy, lxy, weight), leftZ = z + weight * lz;
      const left = dot(leftXy, leftZ, leftXy, leftZ), most = sharpest * volume;
      if (left > most * most) {
        const excess = (most / sqrt(left) - 1) / weight;
        lxy = plus(lxy, leftXy, excess);
        lz += excess * leftZ;
      }
      a.shift(wa, lxy, lz);
      b.shift(wb, lxy, lz);
      c.shift(wc, lxy, lz);
      if (wa * wb * wc != 0) continue;
      addReaction(a, ga, lxy, lz);
      addReaction(b, gb, lxy, lz);
      addReaction(c, gc, lxy, lz);
    }
  }
}

/** Pulls a segment toward its rest length, and returns by how much it was too long. */
// @inline
export function pull(a: Particle, compliance: f64): f64 {
  const b = a.next, weight = a.weight + b.weight;
  const xy = f64x2.sub(b.xy, a.xy), z = b.z - a.z, length = sqrt(dot(xy, z, xy, z));
  if (a.rest * weight * length == 0) return 0;
  const share = (length - a.rest) / (length * (weight + compliance * a.rest));
  a.pull += share * length;
  a.shift(a.weight * share, xy, z);
  b.shift(-b.weight * share, xy, z);
  if (a.weight * b.weight == 0) {
    addReaction(a, share, xy, z);
    addReaction(b, -share, xy, z);
  }
  return length - a.rest;
}

export function scaleLengths(first: usize, end: usize, factor: f64): void {
  for (let at = first; at < end; at += PARTICLE_BYTES) particleAt(at).rest *= factor;
}

export function resistStretching(first: usize, end: usize, compliance: f64): void {
  for (let pass: usize = 0; pass < 2; pass++) {
    for (let at = first + pass * PARTICLE_BYTES; at + PARTICLE_BYTES < end; at += 2 * PARTICLE_BYTES) {
      pull(particleAt(at), compliance);
    }
  }
}

/** Sweeps each run that has a segment stretched by more than `strain` again, to and fro, at most `sweeps` times. */
export function limitStrain(first: usize, end: usize, strain: f64, sweeps: i32): void {
  const longest = (1 + strain) * (1 + strain);
  let isStrained = false;
  for (let start = first, at = first; at < end; at += PARTICLE_BYTES) {
    const a = particleAt(at);
    if (a.rest > 0) {
      const b = a.next, x = b.x - a.x, y = b.y - a.y, z = b.z - a.z;
      if (x * x + y * y + z * z > longest * a.rest * a.rest && a.weight + b.weight > 0) isStrained = true;
      continue;
    }
    for (let sweep = 0; isStrained && sweep < sweeps; sweep++) {
      let worst: f64 = -1;
      for (let each = start; each < at; each += PARTICLE_BYTES) pull(particleAt(each), 0);
      for (let each = at; each > start;) {
        const p = particleAt(each -= PARTICLE_BYTES);
        worst = larger(worst, pull(p, 0) - strain * p.rest);
      }
      isStrained = worst > 0;
    }
    isStrained = false;
    start = at + PARTICLE_BYTES;
  }
}
