import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import { type CloudOptions, type CloudTexture, generateClouds } from "../../../noise/clouds/mod.ts";
import { correlation, scatter, statistics } from "../support.ts";
import { channel, LIT_TYPES } from "./pixels.ts";

const ALPHA = 3;
const DIRECTIONS = scatter(12_000, 3, -1, 1).filter((point) => Math.hypot(...point) < 1).map(unit);

function unit(vector: number[]): number[] {
  return vector.map((part) => part / Math.hypot(...vector));
}

function globe(options: CloudOptions): CloudTexture {
  return generateClouds({ projection: "equirectangular", width: 256, ...options });
}

function blend(
  { width, data }: CloudTexture,
  part: number,
  x: number,
  y: number,
  top: number,
  rows: number,
  wraps: boolean,
) {
  const at = (i: number, j: number) => {
    const column = wraps ? (i + width) % width : Math.min(Math.max(i, 0), width - 1);
    return data[4 * ((top + Math.min(Math.max(j, 0), rows - 1)) * width + column) + part];
  };
  const i = Math.floor(x - 0.5), j = Math.floor(y - 0.5), u = x - 0.5 - i, v = y - 0.5 - j;
  return (1 - v) * ((1 - u) * at(i, j) + u * at(i + 1, j)) + v * ((1 - u) * at(i, j + 1) + u * at(i + 1, j + 1));
}

/** Reads a texture as three.js's `SphereGeometry` maps it. */
function readGlobe(sky: CloudTexture, [x, y, z]: number[], part = ALPHA): number {
  const u = (Math.atan2(z, -x) / (2 * Math.PI) + 1) % 1;
  return blend(sky, part, u * sky.width, Math.acos(y) / Math.PI * sky.height, 0, sky.height, true);
}

/** Reads a cube map by the table in the OpenGL ES specification. */
function readCube(sky: CloudTexture, [x, y, z]: number[], part = ALPHA): number {
  const faces = [[x, -z, -y], [-x, z, -y], [y, x, z], [-y, x, -z], [z, x, -y], [-z, -x, -y]];
  const major = Math.max(...faces.map(([m]) => m)),
    face = faces.findIndex(([m]) => m === major),
    [, s, t] = faces[face];
  return blend(
    sky,
    part,
    (s / major + 1) / 2 * sky.width,
    (t / major + 1) / 2 * sky.width,
    face * sky.width,
    sky.width,
    false,
  );
}

function meanDifference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return statistics(Array.from(a, (value, i) => Math.abs(value - b[i]))).mean;
}

function column({ width, height, data }: CloudTexture, x: number): number[] {
  return Array.from({ length: 4 * height }, (_, i) => data[4 * ((i >> 2) * width + x) + i % 4]);
}

/** The share of the area that has any cloud, where `areaOf` weighs a pixel. */
function coverOf({ width, height, data }: CloudTexture, areaOf: (x: number, y: number) => number): number {
  let cloudy = 0, total = 0;
  for (let i = 0; i < width * height; i++) {
    const area = areaOf(i % width + 0.5, Math.floor(i / width) + 0.5);
    total += area;
    if (data[4 * i + ALPHA] > 0) cloudy += area;
  }
  return cloudy / total;
}

for (const type of LIT_TYPES) {
  Deno.test(`${type} has the cover asked for, by area, in both projections`, () => {
    for (const cover of [0, 0.05, 0.5, 0.9, 1]) {
      const options = { type, cover, seed: 10 * Math.round(10 * cover), scale: 2 + 6 * cover },
        tolerance = cover % 1 ? 0.01 : 0;
      assertAlmostEquals(coverOf(globe(options), (_, y) => Math.sin(Math.PI * y / 128)), cover, tolerance);
      const cube = generateClouds({ ...options, projection: "cube", width: 64 });
      assertAlmostEquals(coverOf(cube, (x, y) => Math.hypot(1, x / 32 - 1, y % 64 / 32 - 1) ** -3), cover, tolerance);
    }
  });

  Deno.test(`${type} is the same sky in both projections, light and all`, () => {
    const options = {
      type,
      seed: 2,
      cover: 0.6,
      scale: 2,
      time: 70,
      wind: { x: 0.003, y: 0 },
      sun: { x: 1, y: -0.3, z: 0.5 },
    };
    const round = globe({ ...options, width: 512 }),
      cube = generateClouds({ ...options, projection: "cube", width: 128 });
    assertEquals([round.height, cube.height], [256, 6 * 128]);
    for (const part of [0, ALPHA]) {
      const [a, b] = [DIRECTIONS.map((d) => readGlobe(round, d, part)), DIRECTIONS.map((d) => readCube(cube, d, part))];
      assertGreater(correlation(a, b), 0.99);
      assertLess(meanDifference(a, b), 2.5);
    }
  });

  Deno.test(`${type} has no seam, and one colour at each pole`, () => {
    const sky = globe({ type, seed: 5, cover: 0.95, scale: 2, width: 512, height: 1024, sun: { x: -1, y: 0.2, z: 0 } });
    const step = (x: number) => meanDifference(column(sky, x), column(sky, (x + 1) % 512));
    assertLess(step(511), 1.25 * Math.max(step(510), step(0)));
    // The first row is a ring an eighth of a texel of the maps across.
    for (const pole of [sky.data.subarray(0, 4 * 512), sky.data.subarray(-4 * 512)]) {
      const ring = (row: Uint8ClampedArray) => statistics(row.filter((_, i) => i % 4 === ALPHA));
      const { min, max } = ring(pole);
      assertLess(max - min, 40);
    }
  });

  Deno.test(`${type} clouds are as large at the poles as at the equator`, () => {
    const changes = { poles: 0, equator: 0 }, spreads = { poles: 0, equator: 0 };
    for (let seed = 0; seed < 6; seed++) {
      const sky = generateClouds({ type, seed, cover: 0.6, scale: 8, projection: "cube", width: 96 });
      const zones = {
        poles: DIRECTIONS.filter(([, y]) => Math.abs(y) > 0.87),
        equator: DIRECTIONS.filter(([, y]) => Math.abs(y) < 0.2),
      };
      for (const zone of ["poles", "equator"] as const) {
        const here = zones[zone].map((d) => readCube(sky, d));
        const near = zones[zone].map((d, i) => readCube(sky, d.map((part, axis) => part + 0.04 * DIRECTIONS[i][axis])));
        changes[zone] += meanDifference(here, near);
        spreads[zone] += meanDifference(here, here.toReversed());
      }
    }
    // How fast alpha changes, against how much it can, goes as one over the size of a cloud.
    const ratio = changes.poles / spreads.poles / (changes.equator / spreads.equator);
    assertAlmostEquals(ratio, 1, 0.2);
  });
}

Deno.test("the sun lights the side that faces it, and leaves the far side in shadeColor", () => {
  const toSun = unit([0.3, -0.5, 0.8]), [x, y, z] = toSun;
  // The clouds have turned, and the sun has not.
  const sky = globe({ sun: { x, y, z }, shadeColor: { r: 0.2, g: 0, b: 0 }, time: 1, wind: { x: 0.3, y: 0 } });
  const heightOf = (d: number[]) => d[0] * x + d[1] * y + d[2] * z,
    cloudy = DIRECTIONS.filter((d) => readGlobe(sky, d) > 200);
  assert(cloudy.filter((d) => heightOf(d) < -0.2).every((d) => Math.abs(readGlobe(sky, d, 0) - 51) < 1e-6));
  assertGreater(statistics(cloudy.filter((d) => heightOf(d) > 0.6).map((d) => readGlobe(sky, d, 1))).mean, 150);
});

Deno.test("a cloud is brighter on its sunward side", () => {
  const sky = globe({ width: 512, scale: 3, sun: { x: 0, y: 1, z: 0 } });
  const cloudy = DIRECTIONS.filter((d) => Math.abs(d[1] - 0.55) < 0.25 && readGlobe(sky, d) > 200);
  const lightOfEdges = (way: number) => {
    const edges = cloudy.filter(([x, y, z]) => readGlobe(sky, unit([x, y + 0.12 * way, z])) === 0);
    return statistics(edges.map((d) => readGlobe(sky, d, 0))).mean;
  };
  assertGreater(lightOfEdges(1), lightOfEdges(-1) + 20);
});

Deno.test("wind turns the sky eastward about its axis, and its y does nothing", () => {
  const options = { evolution: 0, sun: { x: 0, y: 1, z: 0 } }, still = globe(options);
  const turned = globe({ ...options, time: 1000.125, wind: { x: 1, y: 0.37 } });
  for (const x of [0, 100, 250]) assertLess(meanDifference(column(still, x), column(turned, (x + 32) % 256)), 0.05);
  assertGreater(meanDifference(still.data, turned.data), 10);
});

Deno.test("a spherical sky changes smoothly, and is a new one within a minute, at any time", () => {
  for (const start of [0, 1e11]) {
    const [first, next, later] = [0, 1 / 60, 60].map((time) => channel(globe({ time: start + time }), ALPHA).values);
    assertGreater(correlation(first, next), 0.999);
    assertLess(correlation(first, later), 0.25);
  }
});

Deno.test("a spherical sky does not depend on what was painted before it, at any size", () => {
  for (const size of [{ width: 1 }, { width: 37, height: 5 }, { width: 3, projection: "cube" }] as const) {
    const first = globe({ ...size, type: "storm" });
    generateClouds({ width: 300, scale: 9 });
    assertEquals(globe({ ...size, type: "storm" }), first);
  }
});

Deno.test("a projection that cannot be drawn is refused", () => {
  assertThrows(() => globe({ type: "classic" }), RangeError, 'projection must be "flat" for the type "classic"');
  assertThrows(() => globe({ projection: "mercator" as never }), RangeError, "projection must be one of");
  assertThrows(() => globe({ projection: "cube", height: 256 }), RangeError, "height must be left out for a cube");
  assertThrows(() => globe({ projection: "cube", width: 4096 }), RangeError, "width × height must be at most");
});
