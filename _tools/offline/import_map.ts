// An import map made from deno.json's own, with other sources for the `@std` packages.

import config from "../../deno.json" with { type: "json" };

/** Returns an `--import-map` flag under which each `@std/<name>` comes from `locate(name)`. */
export function importMapFlag(locate: (name: string) => string): string {
  const imports: Record<string, string> = {};
  for (const [name, target] of Object.entries(config.imports)) {
    const isStd = name.startsWith("@std/");
    imports[name] = isStd ? locate(name.slice("@std/".length)) : target;
    // deno.json maps a package's subpaths by itself; a standard import map must spell that out.
    if (!isStd) imports[`${name}/`] = `${target.replace("npm:", "npm:/")}/`;
  }
  return `--import-map=data:application/json;base64,${btoa(JSON.stringify({ imports }))}`;
}
