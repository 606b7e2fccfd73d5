// The inner loops of the clouds. Each works on rows of floats that are padded to whole vectors.

export { addOctave } from "./octave";
export { castShadows, displaceRow, enlargeRow } from "./map";
export { addTap, keepDensities, packPixels, shadeDeck } from "./shading";
