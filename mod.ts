/**
 * A standard library for games and creative coding: eight independent modules of pure, data-in, data-out functions
 * that work with any renderer or engine.
 *
 * This entry point re-exports them all. Import one module, such as `@playstd/kit/gravity`, to load only that one.
 *
 * @module
 */

export * from "./cream/mod.ts";
export * from "./dust/mod.ts";
export * from "./gravity/mod.ts";
export * from "./messenger/mod.ts";
export * from "./midi/mod.ts";
export * from "./noise/mod.ts";
export * from "./tint/mod.ts";
export * from "./widgets/mod.ts";
