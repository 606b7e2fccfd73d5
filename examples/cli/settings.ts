// Shares the `--set` flags out among the chosen scenes.

import type { Parameters, Scene, Values } from "../scene.ts";
import { describeParameter, isFileParameter, parseValue, type Value, withDefaults } from "../values.ts";
import { readUserFile } from "./files.ts";

/** A scene's parameters, a line each. */
export function listParameters({ parameters }: Scene): string[] {
  return Object.entries(parameters).map(([name, parameter]) => {
    const setting = `${name}=${isFileParameter(parameter) ? "" : parameter.value}`;
    return `    ${setting.padEnd(22)} ${parameter.about.replace(/\.$/, "")} (${describeParameter(parameter)})`;
  });
}

/** Refuses a setting that none of the scenes has. */
export function checkSettingNames(scenes: ReadonlyMap<string, Scene>, settings: ReadonlyMap<string, string>): void {
  for (const name of settings.keys()) {
    if ([...scenes.values()].some(({ parameters }) => Object.hasOwn(parameters, name))) continue;
    const choices = [...scenes].flatMap(([sceneName, scene]) => [`  ${sceneName}`, ...listParameters(scene)]);
    throw new RangeError(`Cannot find parameter "${name}": choose from\n${choices.join("\n")}`);
  }
}

export function valuesFor(
  sceneName: string,
  { parameters }: Scene,
  settings: ReadonlyMap<string, string>,
): Values<Parameters> {
  const chosen: Record<string, Value> = {};
  for (const [name, parameter] of Object.entries(parameters)) {
    const text = settings.get(name);
    if (text === undefined) continue;
    chosen[name] = isFileParameter(parameter)
      ? readUserFile(text)
      : parseValue(`${name} of ${sceneName}`, parameter, text);
  }
  return withDefaults(parameters, chosen);
}
