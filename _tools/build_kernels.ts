// Compiles each `_kernel/mod.ts` (AssemblyScript) into the `_kernel.generated.ts` beside its folder.
// Usage: deno task build [--check] [folder…]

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

/** `deno fmt` would delete the `@inline` decorator, so sources write it as the comment `// @inline`. */
function readSource(path: string): string | null {
  return read(path)?.replace(/^( *)\/\/ @inline$/gm, "$1@inline") ?? null;
}

/** The folders at or below `folder` that have a kernel. */
function kernelFolders(folder: string): string[] {
  return [...Deno.readDirSync(new URL(folder, ROOT))]
    .filter((entry) => entry.isDirectory)
    .flatMap(({ name }) => name === "_kernel" ? [folder] : kernelFolders(`${folder}/${name}`))
    .sort();
}

async function compile(folder: string): Promise<Uint8Array> {
  let binary: Uint8Array = new Uint8Array();
  const entries = [`${folder}/_kernel/mod.ts`, HEAP_BASE.name];
  const { error, stderr } = await asc.main([...entries, ...FLAGS, "--baseDir", fileURLToPath(ROOT), "-o", "out.wasm"], {
    readFile: (path: string) => path === HEAP_BASE.name ? HEAP_BASE.text : readSource(path),
    writeFile: (_path: string, contents: Uint8Array | string) => void (binary = contents as Uint8Array),
  });
  if (error) throw new Error(`Cannot compile the ${folder} kernel:\n${stderr.toString() || error.message}`);
  return binary;
}

function wrap(binary: Uint8Array): string {
  const base64 = btoa(Array.from(binary, (byte) => String.fromCharCode(byte)).join(""));
  const lines = base64.match(new RegExp(`.{1,${LINE_LENGTH}}`, "g"))!.join("\n");
  return `// Generated from _kernel/ by \`deno task build\`. Do not edit.\n\nexport const KERNEL: string = \`\n${lines}\`;\n`;
}

const checkOnly = Deno.args.includes("--check");
const withKernel = MODULES.flatMap(kernelFolders);
const chosen = Deno.args.filter((argument) => argument !== "--check");
const unknown = chosen.find((name) => !withKernel.includes(name));
if (unknown) {
  console.error(`Cannot build "${unknown}": choose from ${withKernel.join(", ")}, --check`);
  Deno.exit(2);
}

for (const folder of chosen.length > 0 ? chosen : withKernel) {
  const path = `${folder}/_kernel.generated.ts`;
  const binary = await compile(folder);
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
