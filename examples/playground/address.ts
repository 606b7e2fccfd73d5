// Keeps the scene, its seed and its parameters in the page's URL.

import type { Parameters } from "../scene.ts";
import { isFileParameter, parseSeed, parseValue, type Value } from "../values.ts";

export interface Choices {
  seed: number;
  readonly values: Record<string, Value>;
}

/** The page's own keys. A scene's parameter may have any other name. */
export const RESERVED_KEYS: readonly string[] = ["scene", "seed", "paused"];

/** Reads what it can, and says what it could not: a bad value falls back to its default. */
export function readAddress(query: URLSearchParams, parameters: Parameters): { choices: Choices; problems: string[] } {
  const choices: Choices = { seed: 0, values: {} }, problems: string[] = [];
  const names = Object.keys(parameters).filter((name) => !isFileParameter(parameters[name]));
  for (const [name, text] of query) {
    const parameter = names.includes(name) ? parameters[name] : undefined;
    try {
      if (name === "seed") choices.seed = parseSeed(text);
      else if (parameter && !isFileParameter(parameter)) choices.values[name] = parseValue(name, parameter, text);
      else if (!RESERVED_KEYS.includes(name)) {
        problems.push(`Cannot find parameter "${name}": choose from ${["seed", ...names].join(", ")}`);
      }
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  return { choices, problems };
}

/** The query string of everything that differs from its default. A user's file stays out of it. */
export function writeAddress(scene: string, parameters: Parameters, { seed, values }: Choices): string {
  const query = new URLSearchParams({ scene });
  if (seed !== 0) query.set("seed", String(seed));
  for (const [name, value] of Object.entries(values)) {
    const parameter = parameters[name];
    if (!isFileParameter(parameter) && value !== parameter.value) query.set(name, String(value));
  }
  return `?${query}`;
}
