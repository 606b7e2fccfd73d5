// A module imports only its own files and _internal/, does nothing when imported, and works alone from a URL.

import { assert, assertEquals } from "@std/assert";
import { ENTRY_POINTS, MODULES, ROOT } from "../../_tools/modules.ts";
import { runDeno, temporaryFolder } from "../_support/deno.ts";
import { LIBRARY } from "../_support/modules.ts";
import { granted } from "../_support/permissions.ts";

const ignore = !granted("read", "write", "run", "net");

/** Everything that an entry point loads, types included: paths within the repository, and outside specifiers. */
async function graphOf(entry: string): Promise<string[]> {
  const { stdout } = await runDeno(["info", "--json", "--no-config", entry]);
  const { modules } = JSON.parse(stdout) as { modules: { specifier: string }[] };
  return modules.map(({ specifier }) => specifier.replace(ROOT.href, ""));
}

const strangers = (module: string, paths: string[]) =>
  paths.filter((path) => !path.startsWith(`${module}/`) && !path.startsWith("_internal/"));

Deno.test("the root re-exports every module, and no two share a name", async () => {
  assertEquals(Object.keys(LIBRARY), [...MODULES]);
  const names = Object.values(LIBRARY).map(({ exports }) => Object.keys(exports));
  assertEquals(Object.keys(await import("../../mod.ts")), names.flat().sort());
});

Deno.test(
  "each entry point imports its own module and _internal/, and only the adapter imports JZZ",
  { ignore },
  async () => {
    for (const entry of ENTRY_POINTS.filter((path) => path !== "mod.ts")) {
      const outside = strangers(entry.split("/")[0], await graphOf(entry));
      assertEquals(
        outside.map((name) => name.replace(/^npm:\/?jzz@.*/, "jzz")),
        entry === "midi/jzz.ts" ? ["jzz"] : [],
        entry,
      );
    }
  },
);

Deno.test("the WebXR adapter is one file, which can be copied into any project", { ignore }, async () => {
  assertEquals(await graphOf("widgets/webxr.ts"), ["widgets/webxr.ts"]);
});

Deno.test("the library has no classes, clocks, randomness, I/O or eval", { ignore }, async () => {
  const banned =
    /\bclass \w|Math\.random|\bDate\b|\bperformance\.|\bDeno\.|\bconsole\.|\bglobalThis\b|\bfetch\(|(?<!-)\beval\b|\bFunction\(|\bset(Timeout|Interval)\b/;
  const paths = (await graphOf("mod.ts")).filter((path) => !path.endsWith(".generated.ts"));
  assert(paths.length > MODULES.length);
  for (const path of paths) {
    const code = (await Deno.readTextFile(new URL(path, ROOT))).replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
    assertEquals(code.match(banned)?.[0], undefined, path);
  }
});

for (const module of MODULES) {
  Deno.test(`${module} loads alone by URL, with no config, permission or work at import`, { ignore }, async () => {
    const served: string[] = [];
    await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
      served.push(new URL(url).pathname.slice(1));
      const headers = { "content-type": "application/typescript" };
      return new Response(await Deno.readFile(new URL(served.at(-1)!, ROOT)), { headers });
    });
    const host = `127.0.0.1:${server.addr.port}`;
    using folder = temporaryFolder();
    await Deno.writeTextFile(
      `${folder.path}/main.js`,
      `const globals = Object.getOwnPropertyNames(globalThis).length;
      WebAssembly.Module = WebAssembly.compile = WebAssembly.instantiate = undefined;
      const names = Object.keys(await import("http://${host}/${module}/mod.ts"));
      console.log(JSON.stringify({ names, newGlobals: Object.getOwnPropertyNames(globalThis).length - globals }));`,
    );
    const args = ["run", "--quiet", "--no-config", "--reload", `--allow-import=${host}`, "main.js"];
    const { stdout, stderr } = await runDeno(args, folder.path);
    assertEquals(stderr, "");
    assertEquals(JSON.parse(stdout), { names: Object.keys(LIBRARY[module].exports), newGlobals: 0 });
    assertEquals(strangers(module, served), []);
  });
}
