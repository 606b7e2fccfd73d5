import { assertEquals } from "@std/assert";
import { EXPORTS, loadReplays } from "../_support/modules.ts";
import { granted } from "../_support/permissions.ts";
import { fingerprint, type Replay } from "../_support/tables.ts";

for (const module of ["dust", "gravity", "noise"]) {
  Deno.test(`${module} gives the same bits as in every release`, { ignore: !granted("read") }, async () => {
    const kit = await EXPORTS[module]() as Parameters<Replay["run"]>[0];
    const replays = Object.entries(await loadReplays(module));
    assertEquals(
      replays.map(([name, { run }]) => [name, fingerprint(run(kit))]),
      replays.map(([name, { hash }]) => [name, hash]),
    );
  });
}
