// Runs tint's GLSL in Chromium and its WGSL in Deno, and holds both to the TypeScript function.

import { assertAlmostEquals, assertEquals, assertLessOrEqual } from "@std/assert";
import {
  getLook,
  type Look,
  type LookShaderOptions,
  lookToSurface,
  pickTint,
  shadeLook,
  unpackLooks,
} from "../../tint/mod.ts";
import type { Draw, Job } from "../tint/gpu/job.ts";
import { drawWithWebGpu, openDevice } from "../tint/gpu/webgpu.ts";
import { BYTES, bytesOfLook } from "../tint/support.ts";
import { bundleForBrowser, watchErrors, withModulePage } from "./chromium.ts";

const TOLERANCE = 1 / 255;
const CELL = 4;

const GLANCING: Job["lighting"] = {
  baseColor: { r: 0.8, g: 0.7, b: 0.9 },
  normal: { x: 0.2, y: 2, z: 0.1 },
  toLight: { x: -1, y: 2, z: 0 },
  toEye: { x: 1, y: 1.5, z: 0.3 },
};
const BACKLIT: Job["lighting"] = { ...GLANCING, toLight: { x: 0, y: -1, z: 0 }, toEye: { x: 0, y: 1, z: 0 } };
const LONGEST_PALETTE = BYTES.slice(1).map((i) => ({ r: i % 7 / 6, g: i % 11 / 10, b: i / 255 }));

const SETTINGS: [name: string, LookShaderOptions, Job["lighting"]][] = [
  ["by default", {}, GLANCING],
  ["lit from straight behind", {}, BACKLIT],
  ["at full strength, in another layout", { strength: 1, layout: ["shininess", "tint", "damage", "heat"] }, GLANCING],
  ["with a palette of one", { palette: LONGEST_PALETTE.slice(0, 1) }, GLANCING],
  ["with a palette of five", { palette: LONGEST_PALETTE.slice(0, 5), strength: 0.6 }, GLANCING],
  ["with a palette of 255", { palette: LONGEST_PALETTE }, GLANCING],
];

/** Each row takes every byte from 0 to 255: in one place alone, in all four, and in all four out of step. */
const ROWS: ((byte: number) => number[])[] = [
  ...[0, 1, 2, 3].map((slot) => (byte: number) => [0, 0, 0, 0].with(slot, byte)),
  (byte) => [byte, byte, byte, byte],
  (byte) => [255 - byte, 3 * byte & 255, 7 * byte & 255, 11 * byte & 255],
];

/** Two triangles over one cell of a grid. Their corners lie at different depths, so that interpolation is inexact. */
function cellCorners(column: number, row: number, columns: number, rows: number): number[] {
  return [[0, 0], [1, 0], [1, 1], [0, 0], [1, 1], [0, 1]].flatMap(([x, y]) => {
    const w = 1 + 2.3 * x + 5.9 * y;
    return [(2 * (column + x) / columns - 1) * w, (2 * (row + y) / rows - 1) * w, 0, w];
  });
}

/** The largest difference between any pixel and what the TypeScript functions give for the look there. */
function worstError(job: Job, pixels: ArrayLike<number>, lookAt: (x: number, y: number) => Partial<Look>): number {
  const options = { ...job.options, ...job.lighting };
  assertEquals(pixels.length, 4 * job.width * job.height);
  let worst = 0;
  for (let i = 0; i < job.width * job.height; i++) {
    const look = lookAt(i % job.width, Math.floor(i / job.width));
    const expected = [...Object.values(shadeLook(look, options)), lookToSurface(look).shininess];
    worst = Math.max(worst, ...expected.map((value, part) => Math.abs(pixels[4 * i + part] - value)));
  }
  return worst;
}

async function testAllBytes(draw: Draw, options: LookShaderOptions, lighting: Job["lighting"]): Promise<void> {
  const looks = ROWS.map((bytesOf) =>
    BYTES.map((byte) => getLook(unpackLooks(Uint8Array.from(bytesOf(byte)), options), 0))
  );
  const job: Job = {
    width: CELL * 256,
    height: CELL * ROWS.length,
    corners: ROWS.flatMap((_, row) => BYTES.flatMap((byte) => cellCorners(byte, row, 256, ROWS.length))),
    bytes: ROWS.flatMap((bytesOf) => BYTES.flatMap((byte) => Array(6).fill(bytesOf(byte)).flat())),
    options,
    lighting,
  };
  const error = worstError(job, await draw(job), (x, y) => looks[Math.floor(y / CELL)][Math.floor(x / CELL)]);
  console.log(`largest error ${error.toExponential(1)}`);
  assertLessOrEqual(error, TOLERANCE);
}

/** One triangle covers the picture, with its middle corner hot, damaged, shiny and of another tint. */
async function testInterpolation(draw: Draw): Promise<void> {
  const plain = bytesOfLook({ tint: 255 }), marked = bytesOfLook({ heat: 1, damage: 0.4, tint: 1, shininess: 1 });
  const corners = [-1, -1, 0, 1, 3, -1, 0, 1, -1, 3, 0, 1];
  const job: Job = {
    width: 64,
    height: 4,
    corners,
    bytes: [...plain, ...marked, ...plain],
    options: {},
    lighting: GLANCING,
  };
  const lookAt = (x: number) => {
    const share = (x + 0.5) / 128;
    return { heat: share, damage: 0.4 * share, tint: 255, shininess: share };
  };
  assertLessOrEqual(worstError(job, await draw(job), lookAt), TOLERANCE);
}

async function testShader(test: Deno.TestContext, draw: Draw): Promise<void> {
  for (const [name, options, lighting] of SETTINGS) {
    await test.step(`over all 256 bytes, ${name}`, () => testAllBytes(draw, options, lighting));
  }
  await test.step("with the tint flat and the rest interpolated", () => testInterpolation(draw));
}

function bundle(name: string): Promise<string> {
  return bundleForBrowser(new URL(`../tint/gpu/${name}`, import.meta.url));
}

Deno.test("tint's GLSL matches shadeLook() in WebGL2", async (test) => {
  await withModulePage(await bundle("webgl.ts"), (page) =>
    testShader(test, async (job) => {
      const call = `import("/module.js").then((module) => module.drawWithWebGl(${JSON.stringify(job)}))`;
      return await page.evaluate<Float32Array>(call);
    }));
});

Deno.test("tint's WGSL matches shadeLook() in WebGPU", async (test) => {
  const device = await openDevice();
  try {
    await testShader(test, (job) => drawWithWebGpu(device, job));
  } finally {
    device.destroy();
  }
});

Deno.test("three.js draws 1,000 different props in one call, merged or instanced", async () => {
  const looks = Array.from({ length: 1000 }, (_, i) => ({ tint: pickTint(i), heat: i % 4 / 5, damage: i % 5 / 5 }));
  await withModulePage(await bundle("three.ts"), async (page) => {
    const errors = watchErrors(page);
    for (const instanced of [false, true]) {
      const call = `import("/module.js").then((module) => module.drawWithThree(${
        JSON.stringify(looks)
      }, ${instanced}))`;
      const { calls, colors } = await page.evaluate<{ calls: number; colors: number[][] }>(call);
      assertEquals([errors, calls], [[], 1]);
      looks.forEach((look, i) => {
        const { color, glow } = lookToSurface(look);
        (["r", "g", "b"] as const).forEach((part, at) => {
          assertAlmostEquals(colors[i][at] / 255, color[part] / 2 + glow[part], 0.02, `crate ${i}`);
        });
      });
    }
  });
});
