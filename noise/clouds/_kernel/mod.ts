// The inner loops of the clouds. Each works on rows of floats that are padded to whole vectors.

export { addOctave } from "./octave";
export { castShadows, displaceRow, enlargeRow } from "./map";
export { addTap, keepDensities, packPixels, shadeDeck } from "./shading";
export { addSolidOctaves, SOLID_BILLOW_PEAK, SOLID_PERLIN_PEAK, SolidOctave } from "./solid_octave";
export {
  addShadowStep,
  aimRow,
  dimAtNight,
  keepSunlit,
  measureSlopes,
  measureSun,
  placeOnSphere,
  stepTowardSun,
} from "./sphere";
export { findSpots, readSpots, readTexels, SPOT_VECTORS, writeTexels } from "./sphere_map";
