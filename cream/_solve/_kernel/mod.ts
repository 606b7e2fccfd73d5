// The solver's inner loops. Finding contact with a solid stays in TypeScript, because it calls the user's functions.

export { addBearing, Bearing, clearBearings } from "./bearings";
export { resistBending } from "./bending";
export { Approach, findApproaches, SEGMENT_BYTES } from "./closest";
export { Contact, markHeaped, solveContacts } from "./contacts";
export { integrate, measureTravel, updateAndIntegrate, updateVelocities } from "./motion";
export { dropNeighbors, findPairs, GROUP_BYTES, hasLostPairs, markDisturbed, Pair } from "./pairs";
export { Detail, Drag, LANDED, Material, NEAR, Particle, TOUCHING } from "./particle";
export { makeContacts } from "./rounds";
export { findSpans, Span } from "./spans";
export { limitStrain, resistStretching, scaleLengths } from "./stretching";
export { collidePlane, noteSurface, pushOut } from "./surfaces";
export { solveTaut, TautRow } from "./taut";
