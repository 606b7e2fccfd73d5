// The package's modules and entry points, as deno.json declares them.

import config from "../deno.json" with { type: "json" };

/** The repository's root folder. */
export const ROOT: URL = new URL("../", import.meta.url);

/** The file behind every export, relative to the root. */
export const ENTRY_POINTS: readonly string[] = Object.values(config.exports).map((path) => path.slice("./".length));

/** The names of the modules, which are also their folders. */
export const MODULES: readonly string[] = ENTRY_POINTS.flatMap((path) => path.match(/^(\w+)\/mod\.ts$/)?.[1] ?? []);

/** Every file in a folder or below it, relative to the root. */
export function filesBelow(folder: string, root: URL = ROOT): string[] {
  return [...Deno.readDirSync(new URL(folder, root))].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesBelow(`${folder}/${name}`, root) : [`${folder}/${name}`]
  );
}

/** Every file of the library that users load, relative to the root. The kernels' sources are not among them. */
export function libraryFiles(root: URL = ROOT): string[] {
  const files = ["_internal", ...MODULES].flatMap((folder) => filesBelow(folder, root));
  return ["mod.ts", ...files.filter((path) => !path.includes("/_kernel/"))].sort();
}
