export * from "./clouds/mod.ts";
export * from "./terrain/mod.ts";
export { simplex2, simplex3, simplex4 } from "./simplex.ts";
