export type { Quat, Stepped, Vec3 } from "../_internal/types.ts";
export * from "./body.ts";
export * from "./body_accelerations.ts";
export * from "./generate_disc_galaxy.ts";
export * from "./generate_plummer_sphere.ts";
export * from "./step.ts";
export * from "./step_swarm.ts";
export * from "./swarm.ts";
export * from "./totals.ts";
