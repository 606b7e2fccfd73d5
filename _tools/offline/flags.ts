// Prints the flags that tasks need on this network: none where JSR can be reached, and otherwise an import map that
// points `@std/*` at the adapters in this folder. PLAYSTD_OFFLINE=1 skips the attempt to reach JSR.

import config from "../../deno.json" with { type: "json" };

/** A firewall that drops packets never answers at all. */
const PATIENCE_MS = 15_000;

function canLoad(specifier: string): Promise<boolean> {
  const timeout = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return Promise.race([import(specifier).then(() => true, () => false), timeout]);
}

/** deno.json's own imports as an `--import-map` flag, with the adapters in place of `@std`. */
function importMapFlag(): string {
  const imports: Record<string, string> = {};
  for (const [name, target] of Object.entries(config.imports)) {
    const isStd = name.startsWith("@std/");
    imports[name] = isStd ? import.meta.resolve(`./${name.slice("@std/".length)}.ts`) : target;
    // deno.json maps a package's subpaths by itself; a standard import map must spell that out.
    if (!isStd) imports[`${name}/`] = `${target.replace("npm:", "npm:/")}/`;
  }
  return `--import-map=data:application/json;base64,${btoa(JSON.stringify({ imports }))}`;
}

const toldOffline = Deno.env.get("PLAYSTD_OFFLINE") === "1";
if (toldOffline || !await canLoad("@std/assert")) {
  const reason = toldOffline ? "PLAYSTD_OFFLINE=1" : "JSR cannot be reached";
  console.error(`${reason}: using the adapters in _tools/offline/ for @std/assert, @std/cli and @std/path.`);
  console.log(importMapFlag());
}
// Neither the timer nor a stalled download may hold up the task.
Deno.exit();
