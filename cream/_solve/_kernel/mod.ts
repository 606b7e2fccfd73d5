// The solver's inner loops. Contact with triangles, distance functions and moving solids is found in TypeScript.

export { addBearing, Bearing, clearBearings } from "./bearings";
export { resistBending } from "./bending";
export { Approach, findApproaches, SEGMENT_BYTES } from "./closest";
export { Contact, markHeaped, solveContacts } from "./contacts";
export { Form, Kind } from "./forms";
export { integrate, updateAndIntegrate, updateVelocities } from "./motion";
export { dropNeighbors, findPairs, GROUP_BYTES, hasLostPairs, markDisturbed, Pair } from "./pairs";
export { Detail, Drag, LANDED, Material, NEAR, Particle, TOUCHING } from "./particle";
export { makeContacts } from "./rounds";
export { findSpans, Span } from "./spans";
export { limitStrain, resistStretching, scaleLengths } from "./stretching";
export { collidePlane } from "./surfaces";
export {
  addTravel,
  beginSweep,
  continueSweep,
  GRADIENT_STEP,
  HARD_PUSH,
  longestLength,
  measureTravel,
  MOST_PROBES,
  pushProbe,
  touchProbe,
} from "./sweep";
export { solveTaut, TautRow } from "./taut";
