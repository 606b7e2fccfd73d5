// Prints the flags that tasks need on this network: none where JSR can be reached, and otherwise an import map that
// points `@std/*` at the adapters in this folder. PLAYSTD_OFFLINE=1 skips the attempt to reach JSR.

import { importMapFlag } from "./import_map.ts";

/** A firewall that drops packets never answers at all. */
const PATIENCE_MS = 15_000;

function canLoad(specifier: string): Promise<boolean> {
  const timeout = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return Promise.race([import(specifier).then(() => true, () => false), timeout]);
}

const toldOffline = Deno.env.get("PLAYSTD_OFFLINE") === "1";
if (toldOffline || !await canLoad("@std/assert")) {
  const reason = toldOffline ? "PLAYSTD_OFFLINE=1" : "JSR cannot be reached";
  console.error(`${reason}: using the adapters in _tools/offline/ for @std/assert, @std/cli and @std/path.`);
  console.log(importMapFlag((name) => import.meta.resolve(`./${name}.ts`)));
}
// Neither the timer nor a stalled download may hold up the task.
Deno.exit();
