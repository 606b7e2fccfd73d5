// The inner loops of the mesh and the solver. Contact with solids stays in TypeScript, because it calls the user's functions.

export { findContacts } from "./closest";
export { solveContacts } from "./contacts";
export { integrate, measureTravel, updateVelocities } from "./motion";
export { findPairs, markDisturbed } from "./pairs";
export { collidePlane } from "./plane";
export { writeRings } from "./rings";
export { limitStrain, resistBending, resistStretching } from "./rods";
