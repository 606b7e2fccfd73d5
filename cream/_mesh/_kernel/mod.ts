// The vertices of a mesh's rings. Each is worked out as one vector, whose fourth lane the next vertex overwrites.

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

/** The sine to 1e-9, by its Taylor series. */
// @inline
function sine(angle: f64): f64 {
  const turns = angle * (0.5 / Math.PI) - 0.25, x = 2 * Math.PI * (0.25 - abs(turns - nearest(turns)));
  const x2 = x * x, x4 = x2 * x2;
  const high = 1.0 / 362880 - x2 * (1.0 / 39916800) + x4 * (1.0 / 6227020800.0);
  return x * (1 - x2 * (1.0 / 6) + x4 * (1.0 / 120 - x2 * (1.0 / 5040) + x4 * high));
}

// @inline
function limitTilt(tilt: f64): f32 {
  return <f32> min(STEEPEST, max(-STEEPEST, tilt));
}

// @inline
function vector(x: f64, y: f64, z: f64): v128 {
  return f32x4(<f32> x, <f32> y, <f32> z, 0);
}

// @inline
function combine(a: v128, x: f32, b: v128, y: f32): v128 {
  return f32x4.add(f32x4.mul(a, f32x4.splat(x)), f32x4.mul(b, f32x4.splat(y)));
}

/** `positions` and `normals` each need room for one float more than they get. */
export function writeRings(
  rings: usize,
  ringsEnd: usize,
  section: usize,
  sectionEnd: usize,
  twist: f64,
  wobble: f64,
  wobbleRate: f64,
  positions: usize,
  normals: usize,
  uvs: usize,
): void {
  for (; rings < ringsEnd; rings += offsetof<Ring>()) {
    const r = changetype<Ring>(rings), phase = wobbleRate * r.distance;
    const angle = twist * r.distance + wobble * sine(phase), cos = sine(angle + Math.PI / 2), sin = sine(angle);
    const slope = limitTilt(r.slope);
    const shear = limitTilt(r.radius * (twist + wobble * wobbleRate * sine(phase + Math.PI / 2)));

    // The section's axes a and b are the frame, turned by the twist and the wobble.
    const normal = vector(r.nx, r.ny, r.nz), tangent = vector(r.tx, r.ty, r.tz), center = vector(r.x, r.y, r.z);
    const binormal = vector(r.ty * r.nz - r.tz * r.ny, r.tz * r.nx - r.tx * r.nz, r.tx * r.ny - r.ty * r.nx);
    const a = combine(normal, <f32> cos, binormal, <f32> sin), b = combine(binormal, <f32> cos, normal, <f32> -sin);
    const radius = f32x4.splat(<f32> r.radius), v = <f32> r.distance;

    for (let at = section; at < sectionEnd; at += offsetof<Vertex>(), positions += 12, normals += 12, uvs += 8) {
      const q = changetype<Vertex>(at), tilt = slope * q.slopeTilt + shear * q.twistTilt;
      v128.store(positions, f32x4.add(center, f32x4.mul(radius, combine(a, q.x, b, q.y))));
      const tilted = f32x4.sub(combine(a, q.nx, b, q.ny), f32x4.mul(tangent, f32x4.splat(tilt)));
      v128.store(normals, f32x4.div(tilted, f32x4.splat(sqrt<f32>(1 + tilt * tilt))));
      store<f32>(uvs, q.u);
      store<f32>(uvs, v, 4);
    }
  }
}
