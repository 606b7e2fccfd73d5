// What every part of a shader's source depends on. In the templates, a name that starts with `$` gets the prefix of
// the user's function, so that several noises can share one shader.

import type { Language } from "./languages.ts";

export interface Context {
  readonly language: Language;
  /** Of the noise. */
  readonly dimensions: 2 | 3;
  readonly isTiled: boolean;
  readonly hasGradient: boolean;
  /** The vector types of that many dimensions. */
  readonly vec: string;
  readonly ivec: string;
  readonly uvec: string;
  /** The swizzle that takes that many parts. */
  readonly xyz: string;
  /** The type of the noise at a point: a float, or a vector of the value and its derivatives. */
  readonly Result: string;
  /** An expression of that type. */
  result(value: string, gradient: string): string;
  valueOf(result: string): string;
  gradientOf(result: string): string;
}

export function createContext(language: Language, dimensions: 2 | 3, isTiled: boolean, hasGradient: boolean): Context {
  const Result = hasGradient ? `vec${dimensions + 1}` : "float";
  return {
    language,
    dimensions,
    isTiled,
    hasGradient,
    vec: `vec${dimensions}`,
    ivec: `ivec${dimensions}`,
    uvec: `uvec${dimensions}`,
    xyz: "xyz".slice(0, dimensions),
    Result,
    result: (value, gradient) => hasGradient ? `${Result}(${value}, ${gradient})` : value,
    valueOf: (result) => hasGradient ? `${result}.x` : result,
    gradientOf: (result) => `${result}.${"yzw".slice(0, dimensions)}`,
  };
}

/** Stands for a line that a shader does not need. Such lines are taken out at the end. */
export const NO_LINE = "#none";

export function when(isWanted: boolean, lines: string): string {
  return isWanted ? lines : NO_LINE;
}

/** The sum of a vector's parts. */
export function sumOf({ xyz }: Context, vector: string): string {
  return `(${[...xyz].map((axis) => `${vector}.${axis}`).join(" + ")})`;
}
