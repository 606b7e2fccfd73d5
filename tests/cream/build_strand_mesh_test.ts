import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { add, cross, dot, length, normalize, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  buildCreamMesh,
  buildStrandMesh,
  createCream,
  type Mesh,
  type StrandMeshOptions,
  type Vec3,
} from "../../cream/mod.ts";
import { assertClosed, assertSound, vectorAt, volumeOf, worstAgreement } from "./mesh_checks.ts";

/** Ten corners, and a second vertex at each of the five ridges. */
const RING = 15;
const PLAIN = { twist: 0, wobble: 0 };
const ALONG_Z = [vec3(0, 0, 0), vec3(0, 0, 1)];
const X = vec3(1, 0, 0);
const SQUARE = [{ x: 1, y: 1 }, { x: -1, y: 1 }, { x: -1, y: -1 }, { x: 1, y: -1 }];

function curve(count: number, at: (t: number) => Vec3): Vec3[] {
  return Array.from({ length: count }, (_, i) => at(2 * Math.PI * i / count));
}

const HELIX = curve(40, (t) => vec3(Math.cos(3 * t), 0.3 * t, Math.sin(3 * t)));
const TREFOIL = curve(
  60,
  (t) => vec3(Math.sin(t) + 2 * Math.sin(2 * t), Math.cos(t) - 2 * Math.cos(2 * t), -Math.sin(3 * t)),
);

/** The centre of each ring of a star, and the way from there to its first corner. */
function ringsOf({ positions, uvs }: Mesh): { center: Vec3; spoke: Vec3; v: number }[] {
  return Array.from({ length: positions.length / 3 / RING }, (_, ring) => {
    const center = scale([0, 3, 6, 9, 12].map((i) => vectorAt(positions, ring * RING + i)).reduce(add), 1 / 5);
    return { center, spoke: subtract(vectorAt(positions, ring * RING), center), v: uvs[2 * ring * RING + 1] };
  });
}

function largestShift(a: Mesh, b: Mesh): number {
  assertEquals(a.positions.length, b.positions.length);
  return a.positions.reduce((most, value, i) => Math.max(most, Math.abs(value - b.positions[i])), 0);
}

Deno.test("buildStrandMesh() puts corner i at 2πi/10, with the odd ones at the shorter radius", () => {
  const mesh = buildStrandMesh(ALONG_Z, { ...PLAIN, radius: 0.1, innerRatio: 0.7, up: X, subdivisions: 2 });
  [0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10].forEach((corner, i) => {
    const radius = corner % 2 ? 0.07 : 0.1, angle = 2 * Math.PI * corner / 10;
    const expected = vec3(radius * Math.cos(angle), radius * Math.sin(angle), 0.5);
    assertLess(length(subtract(vectorAt(mesh.positions, RING + i), expected)), 1e-7);
  });
});

Deno.test("buildStrandMesh() encloses the volume of a prism, whatever the section", () => {
  const star = (points: number, ratio: number) => points * ratio * Math.sin(Math.PI / points);
  const cases: [StrandMeshOptions, number][] = [
    [{}, star(5, 0.6)],
    [{ starPoints: 8, innerRatio: 0.3 }, star(8, 0.3)],
    [{ outline: SQUARE }, 4],
    [{ outline: SQUARE.toReversed() }, 4],
    [{ outline: [...SQUARE, SQUARE[0]] }, 4],
  ];
  for (const [options, area] of cases) {
    const mesh = buildStrandMesh(ALONG_Z, { ...PLAIN, ...options, radius: 0.1, taper: 0 });
    assertClosed(mesh);
    assertAlmostEquals(volumeOf(mesh), area * 0.01, 1e-7);
    assertGreater(worstAgreement(mesh), 0.95);
  }
});

Deno.test("buildStrandMesh() turns the ring by the twist plus a sine wobble", () => {
  const mesh = buildStrandMesh(ALONG_Z, { radius: 0.05, twist: 2, wobble: 0.3, wobbleLength: 0.4, up: X, taper: 0 });
  for (const { spoke, v } of ringsOf(mesh).slice(1, -1)) {
    assertAlmostEquals(Math.atan2(spoke.y, spoke.x), 2 * v + 0.3 * Math.sin(2 * Math.PI * v / 0.4), 1e-5);
  }
});

Deno.test("buildStrandMesh() passes through the points with their radii, and never overshoots them", () => {
  const radius = HELIX.map((_, i) => i % 8 < 4 ? 0.02 : 0.1);
  const rings = ringsOf(buildStrandMesh(HELIX, { radius, taper: 0, subdivisions: 4 })).slice(2, -2);
  HELIX.forEach((point, i) => {
    assertLess(length(subtract(rings[4 * i].center, point)), 1e-6);
    assertAlmostEquals(length(rings[4 * i].spoke), radius[i], 1e-6);
  });
  for (const { spoke } of rings) assertAlmostEquals(length(spoke), 0.06, 0.04 + 1e-6);
});

Deno.test("buildStrandMesh() tapers both ends to a point", () => {
  for (const { spoke, v } of ringsOf(buildStrandMesh(ALONG_Z, { radius: 0.05, taper: 0.2 }))) {
    const x = Math.min(1, v / 0.2, (1 - v) / 0.2);
    assertAlmostEquals(length(spoke), 0.05 * x * (2 - x), 1e-6);
  }
  assertGreater(volumeOf(buildStrandMesh(ALONG_Z, { subdivisions: 1 })), 0);
});

Deno.test("buildStrandMesh() makes a circle of four points, with v in metres and u once around", () => {
  const mesh = buildStrandMesh(curve(4, (t) => vec3(Math.cos(t), Math.sin(t), 0)), { radius: 0.1, closed: true });
  for (const { center } of ringsOf(mesh)) assertAlmostEquals(length(center), 1, 3e-4);
  assertAlmostEquals(mesh.uvs.at(-1)!, 2 * Math.PI, 5e-3);
  assertEquals([mesh.uvs[0], mesh.uvs[2], mesh.uvs[2 * (RING - 1)]], [0, Math.fround(0.1), 1]);
});

Deno.test("buildStrandMesh() rolls against a helix's Frenet frame by its torsion, as a minimal frame must", () => {
  const pitch = 0.5, speed = Math.hypot(1, pitch), torsion = pitch / speed ** 2;
  const helix = curve(200, (t) => vec3(Math.cos(t), Math.sin(t), pitch * t));
  const rings = ringsOf(buildStrandMesh(helix, { ...PLAIN, radius: 0.1, subdivisions: 1 }));
  const [first, last] = [rings[20], rings[180]].map(({ center, spoke, v }) => {
    const normal = vec3(-center.x, -center.y, 0), tangent = normalize(vec3(-center.y, center.x, pitch));
    return Math.atan2(dot(spoke, cross(tangent, normal)), dot(spoke, normal)) + torsion * v;
  });
  assertAlmostEquals(Math.sin((last - first) / 2), 0, 1e-3);
});

Deno.test("buildStrandMesh() gives outward normals that agree with the winding", () => {
  for (const options of [{}, { twist: -6 }, { taper: 0 }, { radius: HELIX.map((_, i) => 0.1 + 0.05 * Math.sin(i)) }]) {
    const mesh = buildStrandMesh(HELIX, { radius: 0.1, ...options });
    assertSound(mesh);
    assertClosed(mesh);
    assertGreater(volumeOf(mesh), 0);
    assertGreater(worstAgreement(mesh), 0.9);
  }
});

Deno.test("buildStrandMesh() tilts normals to follow the twist and the taper", () => {
  const options = { radius: 0.1, twist: 10, wobble: 0.3, creaseAngle: 0, subdivisions: 256 };
  const { positions, normals } = buildStrandMesh(ALONG_Z, options);
  for (let i = 20; i < positions.length / 3 - 20; i++) {
    const along = normalize(subtract(vectorAt(positions, i + 20), vectorAt(positions, i - 20)));
    assertAlmostEquals(dot(along, vectorAt(normals, i)), 0, 0.01);
  }
});

Deno.test("buildStrandMesh() keeps ridges crisp and a round section smooth", () => {
  const { normals } = buildStrandMesh(ALONG_Z, { ...PLAIN, subdivisions: 2 });
  assertLess(dot(vectorAt(normals, RING + 2), vectorAt(normals, RING + 3)), 0);
  const round = buildStrandMesh(ALONG_Z, { ...PLAIN, innerRatio: 1, subdivisions: 2, up: X });
  assertEquals(round.positions.length / 3, 3 * 11);
  assertAlmostEquals(vectorAt(round.normals, 11).x, 1, 1e-6);
});

Deno.test("buildStrandMesh() closes a knotted loop with the same turn at the seam as anywhere", () => {
  for (const points of [TREFOIL, [...TREFOIL, TREFOIL[0]]]) {
    const mesh = buildStrandMesh(points, { radius: 0.2, wobble: 0, closed: true, subdivisions: 4 });
    assertClosed(mesh);
    assertGreater(worstAgreement(mesh), 0.9);
    const rings = ringsOf(mesh);
    const rates = rings.slice(1).map((ring, i) => {
      const tangent = normalize(subtract(ring.center, rings[i].center));
      return dot(cross(rings[i].spoke, ring.spoke), tangent) / 0.04 / (ring.v - rings[i].v);
    });
    assertEquals(rates.length, 240);
    assertLess(Math.max(...rates) - Math.min(...rates), 0.02);
  }
});

Deno.test("buildStrandMesh() reads flat arrays as it reads vectors", () => {
  const flat = HELIX.flatMap(({ x, y, z }) => [x, y, z]);
  assertEquals(buildStrandMesh(flat, { radius: 0.2 }), buildStrandMesh(HELIX, { radius: 0.2 }));
  assertEquals(buildStrandMesh(Float64Array.from(flat), { radius: 0.2 }), buildStrandMesh(HELIX, { radius: 0.2 }));
});

Deno.test("buildStrandMesh() widens its indices past 65,535 vertices", () => {
  const line = (rings: number) => buildStrandMesh(curve(rings, (t) => vec3(t, 0, 0)), { subdivisions: 1 });
  assert(line(65535 / RING).indices instanceof Uint16Array);
  const wide = line(65535 / RING + 1);
  assert(wide.indices instanceof Uint32Array);
  assertGreater(wide.indices.at(-1)!, 65535);
});

Deno.test("buildStrandMesh() gives an empty mesh for fewer than two different points", () => {
  for (const points of [[], [X], [X, X, X], new Float32Array(0)]) {
    for (const closed of [false, true]) {
      const { positions, indices } = buildStrandMesh(points, { closed });
      assertEquals([positions.length, indices.length], [0, 0]);
    }
  }
});

const AWKWARD: Record<string, number[]> = {
  "repeated points": [0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0],
  "a path straight up": [0, 0, 0, 0, 1, 0, 0, 2, 0],
  "a path straight down": [0, 0, 0, 0, -1, 0, 0, -2, 0],
  "a path along x": [0, 0, 0, 1, 0, 0],
  "a path along -z": [0, 0, 0, 0, 0, -1],
  "a diagonal path": [0, 0, 0, 1, 1, 1],
  "a hairpin": [0, 0, 0, 1, 0, 0, 0, 0, 0],
  "an uneven hairpin": [0, 0, 0, 0, 2, 0, 0, 1.5, 0],
};

for (const [name, points] of Object.entries(AWKWARD)) {
  Deno.test(`buildStrandMesh() closes ${name}, and a nudge of 1e-6 does not turn it`, () => {
    const mesh = buildStrandMesh(points, { radius: 0.1 });
    assertSound(mesh);
    assertClosed(mesh);
    assertGreater(volumeOf(mesh), 0);
    for (let i = 0; i < points.length; i++) {
      for (const nudge of [1e-6, -1e-6]) {
        assertLess(largestShift(mesh, buildStrandMesh(points.with(i, points[i] + nudge), { radius: 0.1 })), 1e-4);
      }
    }
  });
}

Deno.test("buildStrandMesh() stays sound along its oblique direction and along up", () => {
  assertSound(buildStrandMesh([0, 0, 0, -0.36, -0.48, -0.8]));
  assertSound(buildStrandMesh([0, 0, 0, 1, 0, 0], { up: X }));
});

Deno.test("buildStrandMesh() is sound and closed for any path on a small lattice", async () => {
  const point = fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -1, max: 1 })));
  const options = fc.record({
    closed: fc.boolean(),
    taper: fc.constantFrom(0, 0.3, 100),
    subdivisions: fc.constantFrom(1, 3, undefined),
  });
  await fc.assert(
    fc.property(fc.array(point, { maxLength: 6 }), options, (points, options) => {
      const mesh = buildStrandMesh(points.flat(), { radius: 0.3, ...options });
      assertSound(mesh);
      assertClosed(mesh);
    }),
    { seed: 1, numRuns: 80 },
  );
});

Deno.test("buildStrandMesh() names what is wrong", () => {
  const line = curve(5000, (t) => vec3(t, 0, 0));
  const cases: [unknown, unknown, typeof TypeError, string][] = [
    [[X, vec3(0, NaN, 0)], {}, RangeError, "points[1].y must be finite, received NaN"],
    [[0, 0, 0, 1, 1, NaN], {}, RangeError, "points[5] (z of point 1) must be finite"],
    [[0, 0, 0, 1, 1, 1e300], {}, RangeError, "must be within"],
    [[X, null], {}, TypeError, "points[1] must be an object"],
    [[0, 0, 0, 1], {}, RangeError, "a multiple of 3"],
    ["path", {}, TypeError, "points must be an array"],
    [new Array(2 ** 21), {}, RangeError, "the number of points must be at most"],
    [ALONG_Z, { radius: 0 }, RangeError, "radius must be"],
    [ALONG_Z, { radius: [1] }, RangeError, "radius.length must be 2"],
    [ALONG_Z, { radius: [1, -1] }, RangeError, "radius[1] must be"],
    [ALONG_Z, { up: vec3(0, 0, 0) }, RangeError, "the length of up"],
    [ALONG_Z, { outline: [{ x: 0, y: 0 }, { x: 1, y: 1 }, { x: 2, y: 2 }] }, RangeError, "the area of outline"],
    [line, { subdivisions: 256 }, RangeError, "the number of vertices must be at most"],
  ];
  for (const [points, options, type, message] of cases) {
    assertThrows(() => buildStrandMesh(points as Vec3[], options as StrandMeshOptions), type, message);
  }
});

Deno.test("a strand stays by a long line with a small step or a small hook in it, simulated or not", () => {
  for (const [x, y] of [[10, 0.001], [10, 0.01], [10.001, 0.001], [9.999, 0.001]]) {
    for (const points of [[0, 0, 0, 10, 0, 0, x, y, 0, 20, y, 0], [0, 0, 0, 10, 0, 0, x, y, 0]]) {
      const built = buildStrandMesh(points, { radius: 0.02 });
      assertClosed(built);
      for (const { positions } of [built, buildCreamMesh(addCreamStrand(createCream({ radius: 0.02 }), points))]) {
        assertLess(positions.reduce((most, value, i) => i % 3 > 0 ? Math.max(most, Math.abs(value)) : most, 0), 0.1);
      }
    }
  }
  const loop = buildStrandMesh([0, 0, 0, 10, 0, 0, 10, 0.001, 0, 0, 0.001, 0], { radius: 0.02, closed: true });
  assertLess(Math.max(...loop.positions.filter((_, i) => i % 3 === 1)), 0.1);
});
