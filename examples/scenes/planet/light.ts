// Amounts of light, which add and multiply, and what a planet's air does to them.

import type { Rgb } from "../../../tint/mod.ts";
import { hex, toLinear } from "../../draw/color.ts";
import { smoothstep } from "../../draw/math.ts";

/** The optical depth of the air straight up. It scatters blue the most. */
const AIR = { r: 0.012, g: 0.034, b: 0.085 };
/** The height at which the air is e times thinner, in radii. It is far more than the Earth's, so that it shows. */
export const SCALE_HEIGHT = 0.011;
/** How much longer the way through the air is at the horizon than straight up. */
const LONGEST_WAY = 16;

export const BLACK: Rgb = { r: 0, g: 0, b: 0 };

export function linear(color: number): Rgb {
  const { r, g, b } = hex(color);
  return { r: toLinear(r), g: toLinear(g), b: toLinear(b) };
}

export function addLight(light: Rgb, more: Rgb, amount: number): Rgb {
  return { r: light.r + more.r * amount, g: light.g + more.g * amount, b: light.b + more.b * amount };
}

export function filter(light: Rgb, through: Rgb): Rgb {
  return { r: light.r * through.r, g: light.g * through.g, b: light.b * through.b };
}

/** How many times the air overhead lies in a direction, given the sine of its height over the horizon. */
export function airMass(height: number): number {
  return 1 / (Math.max(0, height) + 1 / LONGEST_WAY);
}

function transmittance(mass: number): Rgb {
  return { r: Math.exp(-AIR.r * mass), g: Math.exp(-AIR.g * mass), b: Math.exp(-AIR.b * mass) };
}

/** The sunlight that reaches the ground, which reddens as the sun sinks. */
export function sunlight(sunHeight: number): Rgb {
  return addLight(BLACK, transmittance(1.5 * airMass(sunHeight)), 2.4 * smoothstep(-0.12, 0.08, sunHeight));
}

/** `light` as it is seen through `mass` of air, which dims it and adds its own glow. */
export function throughAir(light: Rgb, mass: number, sunHeight: number): Rgb {
  const clear = transmittance(mass), day = smoothstep(-0.3, 0.55, sunHeight);
  const glow = { r: 1 - clear.r, g: 1 - clear.g, b: 1 - clear.b };
  return addLight(filter(light, clear), glow, 0.015 + 1.15 * day * day);
}

/** An amount of light as a byte, with a gamma of 2. Bright light is eased toward white, as on film. */
export function expose(light: number): number {
  return 255 * Math.sqrt(1 - Math.exp(-1.45 * light));
}
