import { BufferAttribute, BufferGeometry, Mesh, Raycaster, Vector3 } from "three";
import { weather } from "../../../noise/terrain/_erode/passes.ts";
import { buildTerrainMesh, generateTerrain, generateTerrainTile, raycastTerrain } from "../../../noise/terrain/mod.ts";
import { mountains } from "../../noise/terrain/maps.ts";
import { findDrainage } from "../../noise/terrain/oracle/drainage.ts";
import { slide } from "../../noise/terrain/oracle/slide.ts";
import { runRivers } from "../../noise/terrain/oracle/streams.ts";
import type { Comparison } from "../comparison.ts";

/** Sixteen tiles have as many cells as a map of 513². */
const TILES = 16;
/** Three times what a sample cost in plain JavaScript, which the kernel has halved. */
const MOST_TILE_COST = 6;

/** Makes the next tiles of a journey along +x, which sees that many rows. */
function travel(seed: number, rows: number, count: number): () => unknown {
  let made = 0;
  const next = () => generateTerrainTile({ seed, column: Math.floor(made / rows), row: made++ % rows });
  for (let n = 0; n < rows; n++) next();
  return () => Array.from({ length: count }, next);
}

export const comparisons: Comparison[] = [{
  // Terrain has no peer, so it races itself on a sixteenth of the samples: time must grow in line with their number.
  name: "terrain from 33² to 1025²",
  peer: "ourselves to 257²",
  atMost: 16,
  prepare() {
    const rough = mountains();
    return {
      ours: () => generateTerrain(rough, { resolution: 1025 }),
      theirs: () => generateTerrain(rough, { resolution: 257 }),
    };
  },
}, {
  name: "a pass of erosion over 513²",
  peer: "the same pass in plain JavaScript",
  atLeast: 2,
  prepare() {
    const { deposit: sediment, ...terrain } = generateTerrain(mountains());
    const fresh = () => ({ ...terrain, heights: terrain.heights.slice(), sediment: sediment.slice() });
    const streams = { erodibility: 0.1, grade: 0.06, headwaterArea: 256, reach: 120, bedload: 0.5 };
    const slides = { talus: 1, slideRate: 1, creepSlope: 0.02, creepRate: 1 };
    return {
      ours: () => weather(fresh(), { ...streams, ...slides, seaLevel: -Infinity, floor: -Infinity }),
      theirs() {
        const ground = fresh();
        runRivers(ground, findDrainage(ground, ground.heights, -Infinity), streams);
        slide(ground, slides.talus, 1, "rock");
        for (let creep = 0; creep < 2; creep++) slide(ground, slides.creepSlope, 1, "sediment");
      },
    };
  },
}, {
  name: "16 new tiles, travelling with 4 rows in view",
  peer: "generateTerrain to as many samples",
  atMost: MOST_TILE_COST,
  prepare: () => ({ ours: travel(1, 4, TILES), theirs: () => generateTerrain(mountains()) }),
}, {
  // A single row shares the least work between its tiles.
  name: "16 new tiles, travelling along one row",
  peer: "generateTerrain to as many samples",
  atMost: MOST_TILE_COST,
  prepare: () => ({ ours: travel(2, 1, TILES), theirs: () => generateTerrain(mountains()) }),
}, {
  name: "the first tile in a new place",
  peer: "40 new tiles, travelling with 4 rows in view",
  atMost: 1,
  prepare() {
    let column = 0;
    return {
      ours: () => generateTerrainTile({ seed: 3, column: column += 100_000, row: 0 }),
      theirs: travel(3, 4, 40),
    };
  },
}, {
  name: "4 rays across a terrain of 1025²",
  peer: "three.js Raycaster",
  atLeast: 20,
  prepare() {
    const terrain = generateTerrain(mountains(), { resolution: 1025, size: 4000 });
    const { positions, indices } = buildTerrainMesh(terrain);
    const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
    const mesh = new Mesh(geometry.setIndex(new BufferAttribute(indices, 1)));
    const casters = [0.3, 2, 3.6, 5].map((angle) => {
      const origin = new Vector3(1900 * Math.cos(angle), 1100, 1900 * Math.sin(angle));
      return new Raycaster(origin, new Vector3(-origin.x, -600, -origin.z).normalize());
    });
    const ours = () => casters.map(({ ray }) => raycastTerrain(terrain, ray)?.distance ?? 0);
    const theirs = () => casters.map((caster) => caster.intersectObject(mesh)[0]?.distance ?? 0);
    const getGap = (distances: number[]) => Math.max(...ours().map((distance, n) => Math.abs(distance - distances[n])));
    return { ours, theirs, note: () => `the hits differ by ${getGap(theirs()).toExponential(0)} m at most` };
  },
}];
