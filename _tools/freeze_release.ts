// Records what a released commit exports, and has it write the saved states of `tests/compat/cases/`.
// A file that exists is never written again.
// Usage: deno task freeze <commit> [topic…]

import { parse, stringify } from "devalue";
import { pathToFileURL } from "node:url";
import { COMPAT, loadSaves, namesIn } from "../tests/compat/saves.ts";
import { listExports } from "./list_exports.ts";
import { unpackCommit } from "./unpack_commit.ts";

const [commit, ...topics] = Deno.args;
if (!/^[0-9a-f]{7}$/.test(commit ?? "")) {
  console.error("Cannot freeze a release: name a released commit by its first 7 digits");
  Deno.exit(2);
}

using release = unpackCommit(commit);
const root = pathToFileURL(`${release.path}/`), frozen = new URL(`${commit}/`, COMPAT);
Deno.mkdirSync(frozen, { recursive: true });
if (!namesIn(frozen).includes("exports")) Deno.writeTextFileSync(new URL("exports.txt", frozen), listExports(root));

const kit = await import(new URL("mod.ts", root).href);
for (const topic of topics.length > 0 ? topics : namesIn(new URL("cases/", COMPAT))) {
  const folder = new URL(`${topic}/`, frozen);
  Deno.mkdirSync(folder, { recursive: true });
  for (const [name, { play, resume }] of Object.entries(await loadSaves(topic))) {
    if (namesIn(folder).includes(name)) continue;
    const state = stringify(play(kit));
    const text = stringify({ state: parse(state), outcome: resume(kit, parse(state) as never) });
    Deno.writeTextFileSync(new URL(`${name}.txt`, folder), `${text}\n`);
    console.log(`Wrote ${commit}/${topic}/${name}.txt (${text.length} bytes)`);
  }
}
