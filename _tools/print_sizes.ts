// Prints what each module costs a web page: all of it, bundled, minified and gzipped.

import { MODULES, ROOT } from "./modules.ts";

for (const entry of [...MODULES.map((module) => `${module}/mod.ts`), "mod.ts"]) {
  const args = ["bundle", "--quiet", "--minify", "--platform=browser", entry];
  const { success, stdout } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT, stderr: "inherit" }).output();
  if (!success) throw new Error(`Cannot bundle ${entry}`);
  const zipped = await new Response(new Blob([stdout]).stream().pipeThrough(new CompressionStream("gzip"))).bytes();
  console.log(`${entry.padEnd(18)} ${(zipped.length / 1000).toFixed(1).padStart(6)} kB`);
}
