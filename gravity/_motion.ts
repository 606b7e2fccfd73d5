export * from "./air_control.ts";
export * from "./border.ts";
export * from "./border_glow.ts";
export * from "./border_step.ts";
