// The solver's inner loops. Finding contact with a solid stays in TypeScript, because it calls the user's functions.

export { addBearing, Bearing, clearBearings } from "./bearings";
export { findContacts } from "./closest";
export { Contact, markHeaped, solveContacts } from "./contacts";
export { integrate, measureTravel, updateVelocities } from "./motion";
export { BOX_BYTES, findPairs, markDisturbed, Pair } from "./pairs";
export { Drag, Exchange, LANDED, Material, NEAR, Particle, TOUCHING } from "./particle";
export { limitStrain, resistBending, resistStretching, scaleLengths } from "./rods";
export { collidePlane, noteSurface, pushOut } from "./surfaces";
export { solveTaut, TautRow } from "./taut";
