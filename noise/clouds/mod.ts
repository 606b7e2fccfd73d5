export type { Rgb, Vec3 } from "../../_internal/types.ts";
export { generateClouds, generateCloudsInto } from "./generate_clouds.ts";
export type { CloudOptions, CloudTexture, CloudType, CloudWind } from "./types.ts";
