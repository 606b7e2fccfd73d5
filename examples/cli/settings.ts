// Shares the `--set` flags out among the chosen scenes.

import { basename, resolve } from "@std/path";
import type { Parameters, Scene, UserFile, Values } from "../scene.ts";
import { describeParameter, isFileParameter, parseValue, type Value, withDefaults } from "../values.ts";

/** A path as the user meant it: `deno task` moves to the repository's root, and says where it was called from. */
export function fromCaller(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}

function readUserFile(name: string, path: string): UserFile {
  try {
    return { name: basename(path), bytes: Deno.readFileSync(fromCaller(path)) };
  } catch (error) {
    const reason = error instanceof Deno.errors.NotFound ? "there is no such file" : (error as Error).message;
    throw new RangeError(`Cannot set ${name} to "${path}": ${reason}`);
  }
}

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

export function valuesFor({ parameters }: Scene, settings: ReadonlyMap<string, string>): Values<Parameters> {
  const chosen: Record<string, Value> = {};
  for (const [name, parameter] of Object.entries(parameters)) {
    const text = settings.get(name);
    if (text === undefined) continue;
    chosen[name] = isFileParameter(parameter) ? readUserFile(name, text) : parseValue(name, parameter, text);
  }
  return withDefaults(parameters, chosen);
}
