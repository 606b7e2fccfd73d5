// The solver's inner loops. Contact with colliders stays in TypeScript, because it calls the user's functions.

export { findContacts, solveContacts } from "./contacts";
export { integrate, measureTravel, updateVelocities } from "./motion";
export { findPairs, markDisturbed } from "./pairs";
export { limitStrain, resistBending, resistStretching } from "./rods";
