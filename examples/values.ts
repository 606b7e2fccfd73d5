// Turns text, from the command line or a URL, into a scene's parameter values.

import type { FileParameter, Parameter, Parameters, UserFile, Values } from "./scene.ts";

export type Value = number | string | boolean | UserFile | undefined;

export function isFileParameter(parameter: Parameter): parameter is FileParameter {
  return "accept" in parameter;
}

/** What a parameter takes, in words. */
export function describeParameter(parameter: Parameter): string {
  if (isFileParameter(parameter)) return `the path of a ${parameter.accept.replaceAll(",", " or ")} file`;
  if ("choices" in parameter) return `one of ${parameter.choices.join(", ")}`;
  if (!("min" in parameter)) return "true or false";
  return `a ${parameter.step === 1 ? "whole " : ""}number from ${parameter.min} to ${parameter.max}`;
}

/** A plain decimal number, or NaN. `Number` would also read "" as 0 and "0x10" as 16. */
export function parseNumber(text: string): number {
  return /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(text) ? Number(text) : NaN;
}

export function parseSeed(text: string): number {
  const seed = parseNumber(text);
  if (Number.isSafeInteger(seed)) return seed;
  throw new RangeError(`Cannot set the seed: it must be a whole number, received "${text}"`);
}

export function parseValue(name: string, parameter: Exclude<Parameter, FileParameter>, text: string): Value {
  if ("choices" in parameter) {
    if (parameter.choices.includes(text)) return text;
  } else if ("min" in parameter) {
    const value = parseNumber(text);
    if (value >= parameter.min && value <= parameter.max && (parameter.step !== 1 || value % 1 === 0)) return value;
  } else if (text === "true" || text === "false") {
    return text === "true";
  }
  throw new RangeError(`Cannot set ${name}: it must be ${describeParameter(parameter)}, received "${text}"`);
}

/** Every parameter's value: the chosen one, or else its default. */
export function withDefaults(parameters: Parameters, chosen: Readonly<Record<string, Value>>): Values<Parameters> {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, parameter]) => [
      name,
      chosen[name] ?? (isFileParameter(parameter) ? undefined : parameter.value),
    ]),
  );
}
