// Lays a fractal's octaves out in the space around a sphere, where they need no map and so have no seam or pole.
//
// No field of directions covers a whole sphere, so streaks are laid twice: around an axis in a wide belt, and straight
// across the two caps where those would close into rings. A slight stretch is not worth that, and is left out.

import { randomAt } from "../../../_internal/hash.ts";
import { cosTurns, sinTurns } from "../../../_internal/portable_math.ts";
import { PRIME_X, PRIME_Y, PRIME_Z } from "../../_constants.ts";
import * as kernel from "../_kernel.generated.ts";
import { type Fractal, LACUNARITY, visibilityOf } from "../_recipes.ts";

export type Vector = readonly [x: number, y: number, z: number];

/** The sphere that a sky is drawn on. */
export interface Globe {
  /** In the units of the recipes. */
  readonly radius: number;
  /** Seconds for which the shapes have been changing. */
  readonly age: number;
}

export interface SolidOctave {
  readonly isBillow: boolean;
  readonly amplitude: number;
  readonly key: number;
  /** For each axis of the lattice, the cells for each unit along x, y and z, and then where the centre lies. */
  readonly lattice: readonly (readonly [...Vector, number])[];
  /** The octave's share at p is `base + slope × (x × p.x + y × p.y)²`, held from 0 to 1. */
  readonly zone: { readonly x: number; readonly y: number; readonly base: number; readonly slope: number };
}

/** Cells that an octave slides in a second, over the root of its frequency: small shapes change sooner. */
const SLIDE = 0.016;
/** The least stretch that makes streaks. */
const STREAKY = 2;
/** The squared sines of the latitudes between which the belt gives way to the caps. */
const BELT_END = 0.35, CAP_START = 0.65;
const EVERYWHERE = { x: 0, y: 0, base: 1, slope: 0 };
/** Headroom that rules no point out. */
const UNLIMITED = 1e6;

function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** Three directions at right angles, any set as likely as any other. */
function randomFrame(random: () => number): Vector[] {
  const y = 2 * random() - 1, around = random(), twist = random(), ring = Math.sqrt(1 - y * y);
  const cos = cosTurns(around), sin = sinTurns(around), a = cosTurns(twist), b = sinTurns(twist);
  const east = [-sin, 0, cos], north = [-y * cos, ring, -y * sin];
  const blend = (
    e: number,
    n: number,
  ): Vector => [e * east[0] + n * north[0], n * north[1], e * east[2] + n * north[2]];
  return [[ring * cos, y, ring * sin], blend(a, b), blend(-b, a)];
}

/** The ways in which a fractal is laid: each shrinks space by `along`, except along the axis `across`. */
function layingsOf({ stretch = 1, heading = 0 }: Fractal, radius: number) {
  if (stretch < STREAKY) return [{ along: 1 / Math.sqrt(stretch), across: [0, 0, 0] as Vector, zone: EVERYWHERE }];
  const x = -sinTurns(heading),
    y = cosTurns(heading),
    slope = 1 / (CAP_START - BELT_END),
    axis = { x: x / radius, y: y / radius };
  return [
    { along: 1 / stretch, across: [x, y, 0] as Vector, zone: { ...axis, base: CAP_START * slope, slope: -slope } },
    { along: 1 / stretch, across: [y, -x, 0] as Vector, zone: { ...axis, base: -BELT_END * slope, slope } },
  ];
}

/** Lays out the octaves of `fractals` that can be seen with `resolution` samples to the unit. */
export function planSolidOctaves(
  fractals: readonly Fractal[],
  key: number,
  globe: Globe,
  resolution: number,
): SolidOctave[] {
  const octaves: SolidOctave[] = [];
  let drawn = 0;
  const random = (): number => randomAt(key, drawn++);
  for (const fractal of fractals) {
    for (const { along, across, zone } of layingsOf(fractal, globe.radius)) {
      let { frequency, amplitude } = fractal;
      for (let n = 0; n < fractal.octaves; n++, frequency *= LACUNARITY, amplitude *= fractal.gain) {
        // Every octave draws its numbers, seen or not, so that the others keep theirs at any resolution.
        const frame = randomFrame(random),
          [course] = randomFrame(random),
          slid = SLIDE * globe.age * Math.sqrt(frequency);
        let word = random() * 0x100000000 | 0;
        const lattice = frame.map((axis, i) => {
          const kept = (1 - along) * dot(axis, across), center = random() + slid * course[i], cell = Math.floor(center);
          // The hash takes a sum over the axes, so whole cells go into the key, and floats need hold only the rest.
          word = word + Math.imul(cell, [PRIME_X, PRIME_Y, PRIME_Z][i]) | 0;
          const [x, y, z] = axis.map((part, j) => frequency * (along * part + kept * across[j]));
          return [x, y, z, center - cell] as const;
        });
        const visibility = visibilityOf(frequency, resolution);
        if (visibility <= 0) continue;
        octaves.push({
          isBillow: fractal.kind === "billow",
          amplitude: amplitude * visibility,
          key: word,
          lattice,
          zone,
        });
      }
    }
  }
  // The strongest go first, since they rule out the most clear sky.
  return octaves.sort((a, b) => b.amplitude - a.amplitude);
}

/**
 * Writes the kernel's records of `octaves` into `floats`. With `cloudOnly`, they leave a sum unfinished once it is sure
 * to end below zero.
 */
export function writeSolidOctaves(floats: Float32Array, octaves: readonly SolidOctave[], cloudOnly: boolean): void {
  const integers = new Int32Array(floats.buffer, floats.byteOffset, floats.length);
  let billowRoom = cloudOnly ? 0 : UNLIMITED, perlinRoom = billowRoom;
  for (let n = octaves.length - 1; n >= 0; n--) {
    const { isBillow, amplitude, key, lattice, zone } = octaves[n], at = n * kernel.SOLID_OCTAVE_SIZE;
    if (isBillow) billowRoom += kernel.SOLID_BILLOW_PEAK * amplitude;
    else perlinRoom += kernel.SOLID_PERLIN_PEAK * amplitude;
    integers[at + kernel.SOLID_OCTAVE_IS_BILLOW] = +isBillow;
    integers[at + kernel.SOLID_OCTAVE_KEY] = key;
    floats[at + kernel.SOLID_OCTAVE_AMPLITUDE] = amplitude;
    floats[at + kernel.SOLID_OCTAVE_HEADROOM] = billowRoom + perlinRoom;
    floats[at + kernel.SOLID_OCTAVE_HEADROOM_SLOPE] = billowRoom - perlinRoom;
    floats.set(lattice.flat(), at + kernel.SOLID_OCTAVE_XX);
    floats[at + kernel.SOLID_OCTAVE_ZONE_X] = zone.x;
    floats[at + kernel.SOLID_OCTAVE_ZONE_Y] = zone.y;
    floats[at + kernel.SOLID_OCTAVE_ZONE_BASE] = zone.base;
    floats[at + kernel.SOLID_OCTAVE_ZONE_SLOPE] = zone.slope;
  }
}
