import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import {
  generateNoise,
  type NoiseCellular,
  type NoisePoint,
  sampleNoise,
  sampleNoiseCell,
  sampleNoisePoints,
} from "../../noise/mod.ts";
import { fieldAt } from "./oracle.ts";
import { correlation, scatter, statistics } from "./support.ts";

function sample(cellular: NoiseCellular, points: number[][], gradient = false): Float32Array {
  const dimensions = points[0].length as 2 | 3;
  return sampleNoisePoints(Float64Array.from(points.flat()), {
    type: "cellular",
    cellular,
    frequency: 1,
    dimensions,
    gradient,
  });
}

const toArray = ({ x, y, z }: NoisePoint) => z === undefined ? [x, y] : [x, y, z];

for (const dimensions of [2, 3]) {
  Deno.test(`${dimensions}D ids and borders are right in the widest gaps, where adjoining cells are not enough`, () => {
    const points = scatter(40_000, dimensions), nearest = sample("nearest", points), edges = sample("edge", points);
    const ids = sample("id", points), reach = (i: number) => nearest[i] + 2 * edges[i];
    const indices = points.map((_, i) => i), lonely = indices.filter((i) => nearest[i] === 1);
    assertGreater(lonely.length, 10);
    for (const i of [...lonely, ...indices.sort((a, b) => reach(b) - reach(a)).slice(0, 200)]) {
      assertEquals(ids[i], fieldAt(points[i], { type: "cellular", cellular: "id", frequency: 1 }));
      assertAlmostEquals(edges[i], fieldAt(points[i], { type: "cellular", cellular: "edge", frequency: 1 }), 1e-6);
    }
  });

  Deno.test(`walking a ${dimensions}D "edge" down its gradient reaches the next cell, and no sooner`, () => {
    const points = scatter(5000, dimensions), edges = sample("edge", points, true), stride = dimensions + 1;
    const walk = (extra: number) =>
      points.map((point, i) => point.map((p, axis) => p - (edges[stride * i] + extra) * edges[stride * i + 1 + axis]));
    const ids = sample("id", points), before = sample("id", walk(-1e-4)), after = sample("id", walk(1e-4));
    assertEquals(before, ids);
    assert(after.every((id, i) => id !== ids[i]));
  });

  Deno.test(`a ${dimensions}D cell's id is uniform, and says nothing of where its centre lies`, () => {
    const cells = scatter(5000, dimensions, -1e5, 1e5).map(([x, y, z]) =>
      sampleNoiseCell({ x, y, z }, { frequency: 1 })
    );
    const ids = cells.map(({ id }) => id), { mean, deviation } = statistics(ids);
    assertAlmostEquals(mean, 0.5, 0.02);
    assertAlmostEquals(deviation, Math.sqrt(1 / 12), 0.01);
    for (const axis of ["x", "y"] as const) {
      assertLess(correlation(ids, cells.map(({ center, lattice }) => center[axis] - lattice[axis])), 0.06);
    }
  });

  Deno.test(`sampleNoiseCell() gives one centre for a ${dimensions}D cell, and agrees with the noise`, () => {
    const origin = { x: 1e9, y: -70 }, plain = { type: "cellular", seed: 4, frequency: 0.07, origin } as const;
    for (
      const options of [plain, { ...plain, warp: { amplitude: 9, octaves: 2 } }, { ...plain, tile: { width: 500 } }]
    ) {
      const seen = new Map<string, unknown>();
      for (const [x, y, z] of scatter(400, dimensions, -20, 20)) {
        const point = { x, y, z },
          { id, lattice, center, distance, edge } = sampleNoiseCell(point, { ...options, octaves: 5 });
        assertEquals(id, sampleNoise(point, { ...options, cellular: "id" }));
        assertEquals(edge, sampleNoise(point, { ...options, cellular: "edge" }));
        assertAlmostEquals(Math.min(distance, 1), sampleNoise(point, options), 1e-6);
        assertAlmostEquals(sampleNoise(center, { ...options, warp: undefined }), 0, 1e-6);
        const name = toArray(lattice).join();
        assertEquals({ id, center }, seen.get(name) ?? { id, center });
        seen.set(name, { id, center });
        if ("warp" in options) continue;
        assertAlmostEquals(0.07 * Math.hypot(...toArray(center).map((c, axis) => c - [x, y, z][axis])), distance, 1e-6);
      }
      assertLess(seen.size, 100);
    }
  });
}

Deno.test("a tile's copies of a cell share its identity, and each has its own centre", () => {
  const options = { frequency: 0.05, tile: { width: 100, height: 20 } };
  const home = sampleNoiseCell({ x: 2, y: 3 }, options), copy = sampleNoiseCell({ x: -298, y: 43 }, options);
  assertEquals([copy.id, copy.lattice], [home.id, home.lattice]);
  assertAlmostEquals(copy.center.x, home.center.x - 300, 1e-9);
  assertAlmostEquals(copy.center.y, home.center.y + 40, 1e-9);
});

Deno.test("the other types of noise do not use the option cellular", () => {
  const grid = { width: 9, height: 5, type: "perlin" } as const;
  assertEquals(generateNoise({ ...grid, cellular: "id" }), generateNoise(grid));
});
