// The examples' renderer runs no shaders, so this does their work for it, vertex by vertex, from tables.

import { lookToSurface, type MeshBatch, type Rgb, tintFromByte, type TintOptions } from "../../../tint/mod.ts";
import type { Model } from "../../draw/render.ts";

const SRGB_STEPS = 4095;
const SRGB = Float32Array.from({ length: SRGB_STEPS + 1 }, (_, step) => {
  const light = step / SRGB_STEPS;
  return light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055;
});
/** Fire outshines the lit yard. */
const GLOW_BRIGHTNESS = 1.25;

/** Red, green and blue for each of the 256 bytes. */
function tabulate(colorOf: (byte: number) => Rgb): Float32Array {
  return Float32Array.from(Array.from({ length: 256 }, (_, byte) => colorOf(byte)).flatMap(({ r, g, b }) => [r, g, b]));
}

// What becomes of any base colour lies in proportion between what becomes of black and what becomes of white.
const [BLACK, WHITE] = [0, 1].map((grey) => {
  const options = { baseColor: { r: grey, g: grey, b: grey } };
  return {
    scorched: tabulate((byte) => lookToSurface({ damage: byte / 255 }, options).color),
    glow: tabulate((byte) => lookToSurface({ heat: byte / 255 }, options).glow),
  };
});

function mixToSrgb(from: number, to: number, share: number): number {
  return SRGB[(from + (to - from) * Math.min(1, share)) * SRGB_STEPS + 0.5 | 0];
}

/** A batch as one model, coloured by its packed looks, which are in the default layout. */
export function batchToModel(batch: MeshBatch, bytes: Uint8Array, options?: TintOptions): Model {
  const tints = tabulate((byte) => tintFromByte(byte, options)), base = batch.colors;
  const colors = new Float32Array(base.length), glow = new Float32Array(base.length);
  for (let from = 0, to = 0; to < base.length; from += 4) {
    const heat = 3 * bytes[from], damage = 3 * bytes[from + 1], tint = 3 * bytes[from + 2];
    const brightness = Math.max(base[to], base[to + 1], base[to + 2]);
    for (let part = 0; part < 3; part++, to++) {
      colors[to] = mixToSrgb(
        BLACK.scorched[damage + part],
        WHITE.scorched[damage + part],
        base[to] * tints[tint + part],
      );
      if (heat > 0) {
        glow[to] = GLOW_BRIGHTNESS * mixToSrgb(BLACK.glow[heat + part], WHITE.glow[heat + part], brightness);
      }
    }
  }
  return { mesh: batch, colors, glow };
}
