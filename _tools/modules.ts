// The package's modules and entry points, as deno.json declares them.

import config from "../deno.json" with { type: "json" };

/** The repository's root folder. */
export const ROOT: URL = new URL("../", import.meta.url);

/** The file behind every export, relative to the root. */
export const ENTRY_POINTS: readonly string[] = Object.values(config.exports).map((path) => path.slice("./".length));

/** The names of the modules, which are also their folders. */
export const MODULES: readonly string[] = ENTRY_POINTS.flatMap((path) => path.match(/^(\w+)\/mod\.ts$/)?.[1] ?? []);
