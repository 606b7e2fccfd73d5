// deno-fmt-ignore-file: the formatter drops `@inline`.
// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// The constraints along a strand. Each is solved in passes over constraints that share no particle, so that neither end
// is favoured and none waits for the one before.

import { larger, Particle, PARTICLE_BYTES, particleAt } from "./particle";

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

      const x = ga * a.x + gb * b.x + gc * c.x,
        y = ga * a.y + gb * b.y + gc * c.y,
        z = ga * a.z + gb * b.z + gc * c.z;
      const volume = -0.5 * gb * product, softness = compliance * volume * product;
      const elastic = weight + softness, viscous = damping * weight + softness, inverse = -1 / (elastic * viscous);
      const spring = inverse * viscous, dashpot = inverse * relaxation * softness;
      let lx = spring * x + dashpot * (ga * a.vx + gb * b.vx + gc * c.vx);
      let ly = spring * y + dashpot * (ga * a.vy + gb * b.vy + gc * c.vy);
      let lz = spring * z + dashpot * (ga * a.vz + gb * b.vz + gc * c.vz);

      const leftX = x + weight * lx, leftY = y + weight * ly, leftZ = z + weight * lz;
      const left = leftX * leftX + leftY * leftY + leftZ * leftZ, most = sharpest * volume;
      if (left > most * most) {
        const excess = (most / sqrt(left) - 1) / weight;
        lx += excess * leftX;
        ly += excess * leftY;
        lz += excess * leftZ;
      }
      a.move(wa, lx, ly, lz);
      b.move(wb, lx, ly, lz);
      c.move(wc, lx, ly, lz);
    }
  }
}

/** Pulls a segment toward its rest length, and returns by how much it was too long. */
@inline
function pull(a: Particle, compliance: f64): f64 {
  const b = a.next, weight = a.weight + b.weight;
  const x = b.x - a.x, y = b.y - a.y, z = b.z - a.z, length = sqrt(x * x + y * y + z * z);
  if (a.rest * weight * length == 0) return 0;
  const share = (length - a.rest) / (length * (weight + compliance * a.rest));
  a.pull += share * length;
  a.move(a.weight * share, x, y, z);
  b.move(-b.weight * share, x, y, z);
  return length - a.rest;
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
