// A scene's values with every parameter at one end of its range.

import type { Parameter, Parameters } from "../../examples/scene.ts";
import { isFileParameter, withDefaults } from "../../examples/values.ts";

function extreme(parameter: Parameter, end: "min" | "max") {
  if (isFileParameter(parameter)) return undefined;
  if ("choices" in parameter) return parameter.choices.at(end === "min" ? 0 : -1);
  return "min" in parameter ? parameter[end] : end === "max";
}

export function extremesOf(parameters: Parameters, end: "min" | "max") {
  const chosen = Object.entries(parameters).map(([key, parameter]) => [key, extreme(parameter, end)]);
  return withDefaults(parameters, Object.fromEntries(chosen));
}
