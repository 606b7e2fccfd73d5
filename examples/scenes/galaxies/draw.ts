// Adds up the stars' light as a long exposure would: once sharp, and twice blurred for the glow.

/// <reference lib="dom" />

import type { Swarm } from "../../../gravity/mod.ts";
import type { Camera } from "../../draw/camera.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { clamp, randomAt } from "../../draw/math.ts";
import { drawPixels, type Pixels } from "../../draw/pixels.ts";
import { drawNight, pixelUnit } from "../solar_system/space.ts";

/** The core's and the rim's colour, for each galaxy. */
const PALETTES = [[0xffd9a0, 0x4d8dff], [0xffe0b8, 0xff5f7e]];
/** `size` is that of a layer's pixels, `gain` how fast it brightens, and `ceiling` how bright it can get. */
const LAYERS = [
  { size: 0.6, blurs: 0, gain: 0.5, ceiling: 0.75 },
  { size: 2.5, blurs: 1, gain: 0.55, ceiling: 0.5 },
  { size: 8, blurs: 2, gain: 2.2, ceiling: 0.4 },
];
const REFERENCE_COUNT = 20_000;

/** Red, green and blue for each star, by its galaxy and by how far out it starts. */
export function paintStars({ masses, positions }: Swarm): Float32Array {
  const half = masses.length / 2, colors = new Float32Array(positions.length);
  for (let i = 0; i < masses.length; i++) {
    const galaxy = i < half ? 0 : 1, [inner, outer] = PALETTES[galaxy].map(hex);
    const distance = Math.hypot(
      ...[0, 1, 2].map((axis) => positions[3 * i + axis] - positions[3 * galaxy * half + axis]),
    );
    const { r, g, b } = mixColors(inner, outer, clamp(2.1 * distance - 0.15));
    const brightness = (0.6 + 0.9 * distance) * (0.7 + 3 * randomAt(5, i) ** 10) * REFERENCE_COUNT / masses.length;
    colors.set([r * brightness, g * brightness, b * brightness], 3 * i);
  }
  return colors;
}

/** Each star's x and y on the canvas, `lead` ahead in time; NaN if it is behind the camera. */
function projectStars(camera: Camera, { positions, velocities }: Swarm, lead: number): Float32Array {
  const { position, right, up, forward, focalLength, viewport } = camera,
    spots = new Float32Array(positions.length / 1.5);
  for (let i = 0, k = 0; i < positions.length; i += 3, k += 2) {
    const x = positions[i] + velocities[i] * lead - position.x;
    const y = positions[i + 1] + velocities[i + 1] * lead - position.y;
    const z = positions[i + 2] + velocities[i + 2] * lead - position.z;
    const depth = x * forward.x + y * forward.y + z * forward.z, scale = depth > 0 ? focalLength / depth : NaN;
    spots[k] = viewport.width / 2 + (x * right.x + y * right.y + z * right.z) * scale;
    spots[k + 1] = viewport.height / 2 - (x * up.x + y * up.y + z * up.z) * scale;
  }
  return spots;
}

/** Shares each star's light among the four pixels around it. */
function expose(spots: Float32Array, colors: Float32Array, width: number, height: number, cell: number): Float32Array {
  const light = new Float32Array(3 * width * height);
  for (let star = 0; 2 * star < spots.length; star++) {
    const x = spots[2 * star] / cell - 0.5, y = spots[2 * star + 1] / cell - 0.5;
    if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) continue;
    const across = x % 1, down = y % 1, top = 3 * (Math.floor(y) * width + Math.floor(x)), bottom = top + 3 * width;
    for (let channel = 0; channel < 3; channel++) {
      const amount = colors[3 * star + channel];
      light[top + channel] += amount * (1 - across) * (1 - down);
      light[top + 3 + channel] += amount * across * (1 - down);
      light[bottom + channel] += amount * (1 - across) * down;
      light[bottom + 3 + channel] += amount * across * down;
    }
  }
  return light;
}

function blur(light: Float32Array, stride: number): Float32Array {
  const blurred = new Float32Array(light.length);
  for (let i = stride; i < light.length - stride; i++) {
    blurred[i] = (light[i - stride] + 2 * light[i] + light[i + stride]) / 4;
  }
  return blurred;
}

/** Bright light saturates gently, as on film. */
function develop(light: Float32Array, width: number, height: number, gain: number, ceiling: number): Pixels {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let from = 0, to = 0; from < light.length; from += 3, to += 4) {
    const scale = 255 * ceiling * gain / (1 + gain * (light[from] + light[from + 1] + light[from + 2]) / 2.4);
    for (let channel = 0; channel < 3; channel++) data[to + channel] = light[from + channel] * scale;
  }
  return { width, height, data };
}

export function drawGalaxies(
  context: CanvasRenderingContext2D,
  camera: Camera,
  swarm: Swarm,
  colors: Float32Array,
  lead: number,
): void {
  const spots = projectStars(camera, swarm, lead), unit = pixelUnit(context);
  drawNight(context, 160);
  context.globalCompositeOperation = "lighter";
  for (const { size, blurs, gain, ceiling } of LAYERS) {
    const cell = Math.max(1, size * unit);
    const width = Math.ceil(context.canvas.width / cell), height = Math.ceil(context.canvas.height / cell);
    let light = expose(spots, colors, width, height, cell);
    for (let pass = 0; pass < blurs; pass++) light = blur(blur(light, 3), 3 * width);
    const pixels = develop(light, width, height, gain * (unit / cell) ** 2, ceiling);
    drawPixels(context, pixels, { x: 0, y: 0, width: width * cell, height: height * cell });
  }
  context.globalCompositeOperation = "source-over";
}
