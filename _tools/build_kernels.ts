// Compiles each module's `_kernel/mod.ts` (AssemblyScript) into its `_kernel.generated.ts`.
// Usage: deno task build [--check] [module…]

import asc from "assemblyscript/asc";
import { fileURLToPath } from "node:url";
import { MODULES, ROOT } from "./modules.ts";

const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];
/** The stub runtime does not export where its constants end, so every kernel gets this line. */
const HEAP_BASE = { name: "heap_base.ts", text: "const base: usize = __heap_base; export { base as __heap_base };" };
const LINE_LENGTH = 116;

function read(path: string): string | null {
  try {
    return Deno.readTextFileSync(new URL(path, ROOT));
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}

async function compile(module: string): Promise<Uint8Array> {
  let binary: Uint8Array = new Uint8Array();
  const entries = [`${module}/_kernel/mod.ts`, HEAP_BASE.name];
  const { error, stderr } = await asc.main([...entries, ...FLAGS, "--baseDir", fileURLToPath(ROOT), "-o", "out.wasm"], {
    readFile: (path: string) => path === HEAP_BASE.name ? HEAP_BASE.text : read(path.replace(/\.ts\.ts$/, ".ts")),
    writeFile: (_path: string, contents: Uint8Array | string) => void (binary = contents as Uint8Array),
  });
  if (error) throw new Error(`Cannot compile the ${module} kernel:\n${stderr.toString() || error.message}`);
  return binary;
}

function wrap(binary: Uint8Array): string {
  const base64 = btoa(Array.from(binary, (byte) => String.fromCharCode(byte)).join(""));
  const lines = base64.match(new RegExp(`.{1,${LINE_LENGTH}}`, "g"))!.join("\n");
  return `// Generated from _kernel/ by \`deno task build\`. Do not edit.\n\nexport const KERNEL: string = \`\n${lines}\`;\n`;
}

const checkOnly = Deno.args.includes("--check");
const withKernel = MODULES.filter((module) => read(`${module}/_kernel/mod.ts`) !== null);
const chosen = Deno.args.filter((argument) => argument !== "--check");
const unknown = chosen.find((name) => !withKernel.includes(name));
if (unknown) {
  console.error(`Cannot build "${unknown}": choose from ${withKernel.join(", ")}, --check`);
  Deno.exit(2);
}

for (const module of chosen.length > 0 ? chosen : withKernel) {
  const path = `${module}/_kernel.generated.ts`;
  const binary = await compile(module);
  const text = wrap(binary);
  if (read(path) === text) {
    console.log(`${path} is up to date (${binary.length} bytes of WebAssembly)`);
  } else if (checkOnly) {
    console.error(`${path} is stale: run \`deno task build\``);
    Deno.exitCode = 1;
  } else {
    Deno.writeTextFileSync(new URL(path, ROOT), text);
    console.log(`Wrote ${path} (${binary.length} bytes of WebAssembly)`);
  }
}
