// The kernel against the plain JavaScript in `oracle/`, to the bit.

import { assertEquals } from "@std/assert";
import { generateNoise } from "../../../noise/mod.ts";
import { enlargeWarped, findDrainage, weather } from "../../../noise/terrain/_erode/passes.ts";
import * as drainage from "./oracle/drainage.ts";
import * as enlarge from "./oracle/enlarge.ts";
import { slide } from "./oracle/slide.ts";
import { runRivers } from "./oracle/streams.ts";

const SIZES = [[2, 2], [3, 7], [40, 2], [37, 30]];

function noise(width: number, height: number, seed: number, scale: number) {
  return generateNoise({ width, height, seed, frequency: 0.09, octaves: 3 }).data.map((value) => value * scale);
}

/** Terraces make flats and equal heights, whose order only the very same queue keeps. */
function makeGround(width: number, height: number, terraced: boolean) {
  const base = noise(width, height, 1, 100),
    heights = terraced ? base.map((y) => 10 * Math.round(y / 10)) : base.slice();
  return { width, height, cellSize: 7, base, heights, sediment: noise(width, height, 2, 3).map(Math.abs) };
}

Deno.test("The kernel drains and erodes as the plain passes do", () => {
  const streams = { erodibility: 0.2, grade: 0.1, headwaterArea: 9, reach: 40, bedload: 0.6 };
  const slides = { talus: 0.8, slideRate: 0.9, creepSlope: 0.02, creepRate: 0.7 };
  for (const [width, height] of SIZES) {
    for (const [terraced, seaLevel] of [[false, -Infinity], [true, -Infinity], [true, -25]] as const) {
      const ground = makeGround(width, height, terraced), expected = structuredClone(ground);
      for (let pass = 0; pass < 3; pass++) {
        const plain = drainage.findDrainage(expected, expected.heights, seaLevel),
          { surface, areas, receivers } = plain;
        assertEquals<unknown>(findDrainage(ground, seaLevel), { surface, areas, receivers });
        runRivers(expected, plain, streams);
        slide(expected, slides.talus, slides.slideRate, "rock");
        for (let creep = 0; creep < 2; creep++) slide(expected, slides.creepSlope, slides.creepRate, "sediment");
        weather(ground, { ...streams, ...slides, seaLevel, floor: -Infinity });
        assertEquals(ground, expected);
      }
    }
  }
});

Deno.test("The kernel enlarges fields as the plain cubic does", () => {
  for (const [width, height] of SIZES) {
    const from = { width, height }, to = { width: 2 * width + 1, height: 2 * height - 1 };
    const fields = [1, 2, 3, 4].map((seed) => noise(width, height, seed, 50));
    const shift = { x: noise(to.width, to.height, 5, 2), y: noise(to.width, to.height, 6, 2) };
    const expected = fields.map((field) => enlarge.enlargeWarped(field, from, to, shift));
    assertEquals(enlargeWarped(fields, from, to, shift), expected);
  }
});
