// The lit clouds in plain doubles: whole pictures, one point at a time, with nothing passed over or streamed.
// It shares with the library only the recipes, the choice of lattices and the quantile, which have tests of their own.

import { hashInteger } from "../../../_internal/hash.ts";
import { gridFor } from "../../../noise/clouds/_flat/maps.ts";
import { type Octave, planOctaves } from "../../../noise/clouds/_flat/octaves.ts";
import { levelExceededBy } from "../../../noise/clouds/_quantile.ts";
import { type Fractal, type Recipe, RECIPES } from "../../../noise/clouds/_recipes.ts";
import { readSettings } from "../../../noise/clouds/_settings.ts";
import { STREAMS } from "../../../noise/clouds/_decks.ts";
import { type Weather, weatherFor } from "../../../noise/clouds/_flat/weather.ts";
import type { CloudOptions, CloudTexture } from "../../../noise/clouds/mod.ts";
import { at, type Plane, tabulate } from "./pixels.ts";

const CELL = 15000;

function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** One octave of amplitude 1. */
export function octaveAt({ isBillow, key, lattice, shiftU, shiftV, cos, sin }: Octave, u: number, v: number): number {
  const [xu, xv, yu, yv] = lattice, period = Math.abs(xu * yv - xv * yu);
  const x = xu * (u + shiftU) + xv * (v + shiftV), y = yu * (u + shiftU) + yv * (v + shiftV);
  const left = Math.floor(x), top = Math.floor(y), ease = (t: number) => t * t * (3 - 2 * t);
  let perlin = 0, nearest = (1 - 4096 / CELL) ** 2;
  for (let corner = 0; corner < 4; corner++) {
    const i = left + (corner & 1), j = top + (corner >> 1), dx = x - i, dy = y - j;
    const mixed = Math.imul(((i * yv - j * xv) % period + period) % period ^ key, 0x2c1b3c6d);
    const bits = Math.imul(mixed ^ mixed >>> 15, 0x297a2d39), low = bits << 16 >> 16, high = bits >> 16;
    const offX = dx - (low >> 3) / CELL, offY = dy - (high >> 3) / CELL;
    nearest = Math.min(nearest, offX * offX + offY * offY + (bits << 8 >>> 6) / (CELL * CELL));
    const ramp = (low * (dx * cos - dy * sin) + high * (dx * sin + dy * cos)) / 32768;
    perlin += ease(1 - Math.abs(dx)) * ease(1 - Math.abs(dy)) * ramp;
  }
  return isBillow ? 4 * (0.3 - nearest) : 2 * perlin;
}

function sumAt(octaves: readonly Octave[], u: number, v: number, vigor = 0): number {
  let sum = 0;
  for (const octave of octaves) {
    sum += octave.amplitude * (1 + (octave.isBillow ? vigor : -vigor)) * octaveAt(octave, u, v);
  }
  return sum;
}

function bilinear(plane: Plane, x: number, y: number): number {
  const i = Math.floor(x), j = Math.floor(y);
  const row = (j: number) => lerp(at(plane, i, j), at(plane, i + 1, j), x - i);
  return lerp(row(j), row(j + 1), y - j);
}

/** The quadratic B-spline through a map. */
function spline(map: Plane, u: number, v: number): number {
  const x = (u + 0.5) * map.width - 0.5, y = (v + 0.5) * map.height - 0.5;
  const weight = (d: number) => Math.abs(d) < 0.5 ? 0.75 - d * d : (1.5 - Math.abs(d)) ** 2 / 2;
  let sum = 0;
  for (let j = Math.round(y) - 1; j <= Math.round(y) + 1; j++) {
    for (let i = Math.round(x) - 1; i <= Math.round(x) + 1; i++) sum += weight(x - i) * weight(y - j) * at(map, i, j);
  }
  return sum;
}

/** Returns the back deck's density at any point, and the maps of the vigour and of each deck's body. */
function survey({ recipe, key, patch, cover, detail }: Weather) {
  const { width, height } = gridFor(patch.size);
  const uOf = (x: number) => (x + 0.5) / width - 0.5, vOf = (y: number) => (y + 0.5) / height - 0.5;
  const map = (valueAt: (x: number, y: number) => number) => tabulate(width, height, valueAt);
  const plan = (fractals: readonly Fractal[], stream: number) =>
    planOctaves(fractals, hashInteger(key, stream), patch, 128);

  const [warpU, warpV] = [[STREAMS.warpU, patch.size.width], [STREAMS.warpV, patch.size.height]].map(
    ([stream, side]) => {
      const octaves = plan(recipe.warp, stream);
      return map((x, y) => sumAt(octaves, uOf(x), vOf(y)) / side);
    },
  );
  function warped(fractals: readonly Fractal[], stream: number): Plane {
    const octaves = plan(fractals, stream);
    return map((x, y) => sumAt(octaves, uOf(x) + at(warpU, x, y), vOf(y) + at(warpV, x, y)));
  }

  const shape = warped(recipe.shape, STREAMS.shape), patches = warped(recipe.vigor.noise, STREAMS.vigor);
  const vigor = map((x, y) => {
    const below = at(shape, x, y + Math.round(0.04 / patch.size.height * height));
    const raw = recipe.vigor.base + at(patches, x, y) + recipe.vigor.updraft * (below - at(shape, x, y));
    return raw / (1 + Math.abs(raw));
  });
  const field = (u: number, v: number) =>
    spline(shape, u, v) + sumAt(detail, u + spline(warpU, u, v), v + spline(warpV, u, v), spline(vigor, u, v));

  const samples = Float32Array.from(map((x, y) => field(uOf(x), vOf(y))).values);
  const level = levelExceededBy(samples, Math.min(cover, 0.99)) - 0.65 * Math.max(0, 100 * cover - 99) ** 2;
  const back = map((x, y) => at(shape, x, y) - level);
  const front = recipe.front.map(({ lobes, follow, inset, margin }, n) => {
    const own = warped(lobes, STREAMS.lobes + n);
    return map((x, y) => Math.min(at(own, x, y) + follow * at(back, x, y) - inset, at(back, x, y) - margin));
  });
  return { vigor, bodies: [back, ...front], densityAt: (u: number, v: number) => Math.max(0, field(u, v) - level) };
}

function castShadow(body: Plane, { recipe: { reach, clearance }, sunU, sunV, sunZ }: Weather): Plane {
  const steps = [0.08, 0.19, 0.32, 0.47, 0.63, 0.81, 1], own = lerp(clearance, 1, 0.7 * Math.max(0, sunZ) ** 3);
  return tabulate(body.width, body.height, (x, y) =>
    steps.reduce((sum, step) => {
      const there = bilinear(body, x + step * reach * sunU * body.width, y + step * reach * sunV * body.height);
      return sum + Math.max(0, there - own * Math.max(0, at(body, x, y))) / steps.length;
    }, 0));
}

function shade(deck: Recipe["back"], density: number, shadow: number, slope: number, vigor: number, sunZ: number) {
  const transmittance = (depth: number) => (1 + depth / 4) ** -4;
  const thickness = density * (deck.core * density + deck.edge * (1 + vigor) ** 2 / (1 + deck.fray * shadow));
  const bumps = deck.relief * slope * Math.min(1, 0.3 + 2 * density) / (1 + deck.calm * shadow);
  const path = deck.gloom + deck.shadow * shadow + deck.depth * (1 - sunZ / 2) ** 2 * density + bumps;
  return {
    alpha: 1 - transmittance(thickness ** 2 / (thickness + 0.5)),
    light: transmittance((path + Math.sqrt(path * path + 0.02)) / 2),
  };
}

export function plainClouds(options: CloudOptions & { type: keyof typeof RECIPES }): CloudTexture {
  const recipe = RECIPES[options.type], settings = readSettings(options), weather = weatherFor(recipe, settings);
  const { width, height, color = recipe.color, shadeColor = recipe.shadeColor } = settings;
  const uOf = (x: number) => (x + 0.5) / width - 0.5 - settings.shiftU;
  const vOf = (y: number) => (y + 0.5) / height - 0.5 - settings.shiftV;
  const { vigor, bodies, densityAt } = survey(weather), shadows = bodies.map((body) => castShadow(body, weather));
  const densities = tabulate(width, height, (x, y) => densityAt(uOf(x), vOf(y)));
  const tapX = recipe.bumpReach * weather.sunU * width, tapY = recipe.bumpReach * weather.sunV * height;

  const data = new Uint8ClampedArray(4 * width * height);
  densities.values.forEach((density, i) => {
    const x = i % width, y = Math.floor(i / width), read = (map: Plane) => spline(map, uOf(x), vOf(y));
    const slope = bilinear(densities, x + tapX, y + tapY) + bilinear(densities, x + 0.4 * tapX, y + 0.4 * tapY) -
      2 * density;
    let { alpha, light } = shade(recipe.back, density, read(shadows[0]), slope, read(vigor), weather.sunZ);
    recipe.front.forEach((deck, n) => {
      const own = Math.max(0, density - read(bodies[0]) + read(bodies[n + 1]));
      const front = shade(deck, own, read(shadows[n + 1]), slope, 0, weather.sunZ);
      light = lerp(light, front.light, front.alpha);
    });
    const blueShift = 0.12 * light * (1 - light);
    data[4 * i] = 255 * lerp(shadeColor.r, color.r, light - blueShift);
    data[4 * i + 1] = 255 * lerp(shadeColor.g, color.g, light);
    data[4 * i + 2] = 255 * lerp(shadeColor.b, color.b, light + blueShift);
    data[4 * i + 3] = density > 0 ? lerp(1, 255 * recipe.opacity, alpha) : 0;
  });
  return { width, height, data };
}
