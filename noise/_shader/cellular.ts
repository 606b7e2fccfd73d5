// One octave of cellular noise in a shader, by the method of the kernel's `voronoi.ts`. A site is the random point of
// a lattice cell.

import { CELLULAR_REACH, ID_BITS, ID_SALT, PLACE_BITS } from "../_constants.ts";
import type { NoiseCellular } from "../types.ts";
import { type Context, when } from "./context.ts";
import { float, uint } from "./languages.ts";
import { hashOf } from "./lattice.ts";

/**
 * Runs `visit` for each `site` that may lie within `reach`, from the adjoining cells out to `rings` cells away.
 * `reach` may shrink as the search goes on.
 */
function writeSearch(context: Context, rings: number, reach: string, visit: string): string {
  const { dimensions, vec, ivec, uvec } = context, isSolid = dimensions === 3;
  const shifts = [0, PLACE_BITS, 2 * PLACE_BITS].slice(0, dimensions).map(uint).join(", ");
  return `  for (int ring = 1; ring <= ${rings} && ${reach} > float(ring - 1); ring++) {
    int span = 2 * ring + 1;
    for (int i = 0; i < span * span${isSolid ? " * span" : ""}; i++) {
      ${ivec} steps = ${ivec}(i % span, ${isSolid ? "i / span % span, i / span / span" : "i / span"}) - ring;
      ${vec} gap = max(abs(${vec}(steps) + 0.5 - f) - 0.5, ${vec}(0.0));
      int layer = max(abs(steps.x), ${isSolid ? "max(abs(steps.y), abs(steps.z))" : "abs(steps.y)"});
      if ((ring > 1 && layer != ring) || length(gap) > ${reach}) { continue; }
      uint bits = ${hashOf(context, "cell + steps")};
      ${uvec} place = (${uvec}(bits) << ${uvec}(${shifts})) >> ${uvec}(${uint(32 - PLACE_BITS)});
      ${vec} site = ${vec}(steps) + ${vec}(place) / ${float(1 << PLACE_BITS)};
${visit}
    }
  }`;
}

/** Finds the `nearest` site, its distance `first` and its `id`. A distance that stops at 1 needs only one ring. */
function writeNearest(context: Context, output: NoiseCellular): string {
  const isCapped = output === "nearest" || output === "second";
  const visit = `      float away = distance(site, f);
      if (away < first) {
        first = away;
        nearest = site;
${when(output === "id", `        id = $scramble(bits, ${uint(ID_SALT)}) >> ${uint(32 - ID_BITS)};`)}
      }`;
  return `  float first = ${isCapped ? "1.0" : "2.0"};
  ${context.vec} nearest = f;
${when(output === "id", "  uint id = 0u;")}
${writeSearch(context, isCapped ? 1 : 2, "first", visit)}`;
}

/** Finds the `least` of a measure over the other sites, which rises along the direction `rise`. */
function writeLeast(context: Context, rings: number, reach: string, measure: string, rise: string): string {
  const visit = `      if (distance(site, nearest) == 0.0) { continue; }
      float measure = ${measure};
      if (measure < least) {
        least = measure;
${when(context.hasGradient, `        rise = ${rise};`)}
      }`;
  return `  float least = 1.0;
${when(context.hasGradient, `  ${context.vec} rise = ${context.vec}(0.0);`)}
${writeSearch(context, rings, reach, visit)}
  ${context.Result} noise = ${context.result("least", "rise")};`;
}

/** The lines that follow `writeLocate`'s. They leave the noise in `noise`. */
export function writeCellular(context: Context, output: NoiseCellular): string {
  const { vec, Result, result } = context;
  const toBorder = "dot(0.5 * (site + nearest) - f, normalize(site - nearest))";
  const endings = {
    nearest: `  ${Result} noise = ${result("first", "(f - nearest) / max(first, 1e-20)")};`,
    id: `  ${Result} noise = ${result(`float(id) / ${float(1 << ID_BITS)}`, `${vec}(0.0)`)};`,
    second: writeLeast(context, 1, "least", "distance(site, f)", "(f - site) / measure"),
    edge: writeLeast(context, CELLULAR_REACH, "first + 2.0 * least", toBorder, "normalize(nearest - site)"),
  };
  return `${writeNearest(context, output)}\n${endings[output]}`;
}
