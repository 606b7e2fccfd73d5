// The vertices of a mesh's rings. Four are worked out at once, as the lanes of vectors.

/** One cross-section: its centre, tangent and normal, its radius and how fast that grows, and its metres along the strand. */
@unmanaged
export class Ring {
  x: f64;
  y: f64;
  z: f64;
  tx: f64;
  ty: f64;
  tz: f64;
  nx: f64;
  ny: f64;
  nz: f64;
  radius: f64;
  slope: f64;
  distance: f64;
}

/** A vertex of the section, as `section.ts` describes it. */
@unmanaged
export class Vertex {
  x: f32;
  y: f32;
  nx: f32;
  ny: f32;
  slopeTilt: f32;
  twistTilt: f32;
  u: f32;
}

/** A normal tilted this far lies along the tangent, and the square of the tilt still fits 32 bits. */
const STEEPEST: f64 = 1e12;

/** Four vertices of the section: a vector for each field of `Vertex`. */
export const QUAD_BYTES: usize = 4 * offsetof<Vertex>();

/** The sine and the cosine to 1e-9, as two lanes, by the Taylor series of the sine. */
// @inline
function sineCosine(angle: f64): v128 {
  const turns = f64x2.sub(f64x2.splat(angle * (0.5 / Math.PI)), f64x2(0.25, 0));
  const folded = f64x2.sub(f64x2.splat(0.25), f64x2.abs(f64x2.sub(turns, f64x2.nearest(turns))));
  const x = f64x2.mul(f64x2.splat(2 * Math.PI), folded), x2 = f64x2.mul(x, x), x4 = f64x2.mul(x2, x2);
  const high = f64x2.add(terms(1.0 / 362880, 1.0 / 39916800, x2), f64x2.mul(x4, f64x2.splat(1.0 / 6227020800.0)));
  const middle = f64x2.add(terms(1.0 / 120, 1.0 / 5040, x2), f64x2.mul(x4, high));
  return f64x2.mul(x, f64x2.add(terms(1, 1.0 / 6, x2), f64x2.mul(x4, middle)));
}

/** Two terms of the series, a − b x². */
// @inline
function terms(a: f64, b: f64, x2: v128): v128 {
  return f64x2.sub(f64x2.splat(a), f64x2.mul(f64x2.splat(b), x2));
}

// @inline
function limitTilt(tilt: f64): f32 {
  return <f32> (abs(tilt) > STEEPEST ? copysign(STEEPEST, tilt) : tilt);
}

// @inline
function splat(value: f64): v128 {
  return f32x4.splat(<f32> value);
}

// @inline
function combine(a: v128, x: v128, b: v128, y: v128): v128 {
  return f32x4.add(f32x4.mul(a, x), f32x4.mul(b, y));
}

/** Stores four points, one after another. */
// @inline
function storePoints(at: usize, x: v128, y: v128, z: v128): void {
  const firstXy = v128.shuffle<f32>(x, y, 0, 4, 1, 5), lastXy = v128.shuffle<f32>(x, y, 2, 6, 3, 7);
  const zx = v128.shuffle<f32>(z, x, 0, 2, 5, 7), yz = v128.shuffle<f32>(y, z, 1, 3, 5, 7);
  v128.store(at, v128.shuffle<f32>(firstXy, zx, 0, 1, 4, 6));
  v128.store(at, v128.shuffle<f32>(yz, lastXy, 0, 2, 4, 5), 16);
  v128.store(at, v128.shuffle<f32>(zx, yz, 1, 3, 5, 7), 32);
}

/** Regroups the `count` vertices of a section in fours. The last four are filled up with the last vertex. */
export function groupVertices(section: usize, count: usize, quads: usize): void {
  for (let i: usize = 0; i < ((count + 3) & ~3); i++) {
    const from = section + min(i, count - 1) * offsetof<Vertex>(), to = quads + (i >> 2) * QUAD_BYTES + (i & 3) * 4;
    for (let field: usize = 0; field < offsetof<Vertex>(); field += 4) {
      store<f32>(to + 4 * field, load<f32>(from + field));
    }
  }
}

/** The section's axes a and b are the frame, turned by the twist and the wobble. `shear` is how fast that turns its rim. */
@unmanaged
export class Axes {
  ax: f64;
  ay: f64;
  az: f64;
  bx: f64;
  by: f64;
  bz: f64;
  shear: f64;
}

// @inline
function findAxes(axes: Axes, r: Ring, twist: f64, wobble: f64, wobbleRate: f64): void {
  const wave = sineCosine(wobbleRate * r.distance);
  const turn = sineCosine(twist * r.distance + wobble * f64x2.extract_lane(wave, 0));
  const sin = f64x2.extract_lane(turn, 0), cos = f64x2.extract_lane(turn, 1), nx = r.nx, ny = r.ny, nz = r.nz;
  const bx = r.ty * nz - r.tz * ny, by = r.tz * nx - r.tx * nz, bz = r.tx * ny - r.ty * nx;
  axes.ax = nx * cos + bx * sin;
  axes.ay = ny * cos + by * sin;
  axes.az = nz * cos + bz * sin;
  axes.bx = bx * cos - nx * sin;
  axes.by = by * cos - ny * sin;
  axes.bz = bz * cos - nz * sin;
  axes.shear = r.radius * (twist + wobble * wobbleRate * f64x2.extract_lane(wave, 1));
}

// @inline
function writePositions(r: Ring, axes: Axes, quads: usize, end: usize, positions: usize, uvs: usize): void {
  const radius = r.radius, x = splat(r.x), y = splat(r.y), z = splat(r.z), v = splat(r.distance);
  const ax = splat(radius * axes.ax), ay = splat(radius * axes.ay), az = splat(radius * axes.az);
  const bx = splat(radius * axes.bx), by = splat(radius * axes.by), bz = splat(radius * axes.bz);
  for (; quads < end; quads += QUAD_BYTES, positions += 48, uvs += 32) {
    const a = v128.load(quads, 4 * offsetof<Vertex>("x")), b = v128.load(quads, 4 * offsetof<Vertex>("y"));
    const u = v128.load(quads, 4 * offsetof<Vertex>("u"));
    storePoints(
      positions,
      f32x4.add(x, combine(ax, a, bx, b)),
      f32x4.add(y, combine(ay, a, by, b)),
      f32x4.add(z, combine(az, a, bz, b)),
    );
    v128.store(uvs, v128.shuffle<f32>(u, v, 0, 4, 1, 5));
    v128.store(uvs, v128.shuffle<f32>(u, v, 2, 6, 3, 7), 16);
  }
}

// @inline
function writeNormals(r: Ring, axes: Axes, quads: usize, end: usize, normals: usize): void {
  const tx = splat(r.tx), ty = splat(r.ty), tz = splat(r.tz), one = splat(1);
  const ax = splat(axes.ax), ay = splat(axes.ay), az = splat(axes.az);
  const bx = splat(axes.bx), by = splat(axes.by), bz = splat(axes.bz);
  const slope = f32x4.splat(limitTilt(r.slope)), shear = f32x4.splat(limitTilt(axes.shear));
  for (; quads < end; quads += QUAD_BYTES, normals += 48) {
    const a = v128.load(quads, 4 * offsetof<Vertex>("nx")), b = v128.load(quads, 4 * offsetof<Vertex>("ny"));
    const slopeTilt = v128.load(quads, 4 * offsetof<Vertex>("slopeTilt"));
    const tilt = combine(slope, slopeTilt, shear, v128.load(quads, 4 * offsetof<Vertex>("twistTilt")));
    // The root and the division run side by side.
    const squared = f32x4.add(one, f32x4.mul(tilt, tilt)),
      scale = f32x4.mul(f32x4.sqrt(squared), f32x4.div(one, squared));
    storePoints(
      normals,
      f32x4.mul(scale, f32x4.sub(combine(ax, a, bx, b), f32x4.mul(tx, tilt))),
      f32x4.mul(scale, f32x4.sub(combine(ay, a, by, b), f32x4.mul(ty, tilt))),
      f32x4.mul(scale, f32x4.sub(combine(az, a, bz, b), f32x4.mul(tz, tilt))),
    );
  }
}

/**
 * Writes `count` vertices for each ring. `axes` is scratch, with room for each ring's. `positions`, `normals` and `uvs`
 * each need room for three vertices more than they get.
 */
export function writeRings(
  rings: usize,
  ringsEnd: usize,
  axes: usize,
  quads: usize,
  count: usize,
  twist: f64,
  wobble: f64,
  wobbleRate: f64,
  positions: usize,
  normals: usize,
  uvs: usize,
): void {
  const quadsEnd = quads + ((count + 3) >> 2) * QUAD_BYTES;
  for (let at = rings, to = axes; at < ringsEnd; at += offsetof<Ring>(), to += offsetof<Axes>()) {
    findAxes(changetype<Axes>(to), changetype<Ring>(at), twist, wobble, wobbleRate);
  }
  for (let vertex: usize = 0; rings < ringsEnd; rings += offsetof<Ring>(), axes += offsetof<Axes>(), vertex += count) {
    const ring = changetype<Ring>(rings), own = changetype<Axes>(axes);
    writePositions(ring, own, quads, quadsEnd, positions + 12 * vertex, uvs + 8 * vertex);
    writeNormals(ring, own, quads, quadsEnd, normals + 12 * vertex);
  }
}
