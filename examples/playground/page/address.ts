// Keeps what the page shows in its URL: the scene, its seed, its parameters, and whether it is paused.

import type { Parameters } from "../../scene.ts";
import { isFileParameter, parseSeed, parseValue, type Value } from "../../values.ts";

export interface Choices {
  readonly seed: number;
  /** The values that the user has set. */
  readonly values: Readonly<Record<string, Value>>;
}

/** The keys that take no value. `software` draws without the GPU. */
export interface Switches {
  readonly paused: boolean;
  readonly software: boolean;
}

/** The page's own keys. A scene's parameter may have any other name. */
export const RESERVED_KEYS: readonly string[] = ["scene", "seed", "paused", "software"];

export function isSwitchOn(query: URLSearchParams, key: keyof Switches): boolean {
  return query.has(key) && !["false", "0"].includes(query.get(key)!);
}

/** Links gather keys that are not ours, such as `utm_source`. Only one that begins like a parameter is a mistake. */
function looksLike(key: string, name: string): boolean {
  return key.slice(0, 3).toLowerCase() === name.slice(0, 3).toLowerCase();
}

/** Reads what it can, and says what it could not: a bad value falls back to its default. */
export function readAddress(query: URLSearchParams, parameters: Parameters): { choices: Choices; problems: string[] } {
  const values: Record<string, Value> = {}, problems: string[] = [], names = ["seed", ...Object.keys(parameters)];
  let seed = 0;
  for (const [key, text] of query) {
    const parameter = Object.hasOwn(parameters, key) ? parameters[key] : undefined;
    try {
      if (key === "seed") seed = parseSeed(text);
      else if (parameter && isFileParameter(parameter)) problems.push(`Cannot set ${key} by a link: choose the file.`);
      else if (parameter) values[key] = parseValue(key, parameter, text);
      else if (!RESERVED_KEYS.includes(key) && names.some((name) => looksLike(key, name))) {
        problems.push(`Cannot find parameter "${key}": choose from ${names.join(", ")}.`);
      }
    } catch (error) {
      problems.push(`${(error as Error).message}.`);
    }
  }
  return { choices: { seed, values }, problems };
}

/** The query string of everything that differs from its default. A user's file stays out of it. */
export function writeAddress(scene: string, parameters: Parameters, choices: Choices, switches: Switches): string {
  const query = new URLSearchParams({ scene });
  if (choices.seed !== 0) query.set("seed", String(choices.seed));
  for (const [name, value] of Object.entries(choices.values)) {
    const parameter = parameters[name];
    if (!isFileParameter(parameter) && value !== parameter.value) query.set(name, String(value));
  }
  return [`?${query}`, ...Object.entries(switches).filter(([, isOn]) => isOn).map(([key]) => key)].join("&");
}
