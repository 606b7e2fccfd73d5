// Uses the package as users get it, from folders outside the checkout. Needs git, npm and Node.

import { assertEquals, assertStringIncludes } from "@std/assert";
import { fromFileUrl, join, relative } from "@std/path";
import ts from "typescript";
import config from "../../deno.json" with { type: "json" };
import { filesBelow, libraryFiles, ROOT } from "../../_tools/modules.ts";
import { runProgram, temporaryFolder } from "../_support/deno.ts";
import { PINNED } from "../_support/replays.ts";

const TOOLS = ["typescript@5.9.3", "bun@1.5.0", "@webgpu/types@0.1.74"];
const STRICT = ["--strict", "--module", "nodenext", "--target", "es2022", "--lib", "es2022,dom"];
const THREE_VERSIONS = [config.imports["three-oldest"], config.imports.three].map((name) => name.split("@").at(-1));
const DENO = Deno.execPath();
const CONSUMER = new URL("./consumer.ts", import.meta.url);
const EXPECTED = {
  cream: [true, 1],
  dust: [-7, 16],
  gravity: ["star", 0.25],
  messenger: [[10], 1],
  midi: 1,
  noise: 4 * 8 * 4,
  tint: { r: 1, g: 1, b: 1 },
  widgets: "press",
};

async function succeed(program: string, args: string[], cwd?: string) {
  const { code, stdout, stderr } = await runProgram(program, args, cwd);
  assertEquals(code, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return { stdout, stderr };
}

Deno.test("the npm tarball", async (test) => {
  using folder = temporaryFolder();
  const project = folder.path, bin = (name: string) => join(project, "node_modules", ".bin", name);
  await succeed(DENO, ["pack", "--allow-dirty", "--output", join(project, "kit.tgz")]);
  await succeed(DENO, ["bundle", "--output", join(project, "replays.js"), "tests/_support/replays.ts"]);
  await Deno.copyFile(CONSUMER, join(project, "consumer.ts"));
  await Deno.writeTextFile(
    join(project, "package.json"),
    JSON.stringify({ type: "module", allowScripts: { bun: true } }),
  );
  await Deno.writeTextFile(
    join(project, "replay.js"),
    `import * as kit from "@playstd/kit"; import { replayAll } from "./replays.js"; console.log(JSON.stringify(replayAll(kit)));`,
  );
  await succeed("npm", ["install", "./kit.tgz", ...TOOLS], project);

  await test.step("has types that strict tsc accepts", async () => {
    await succeed(bin("tsc"), [...STRICT, "consumer.ts"], project);
  });
  for (const [name, program] of [["Node", "node"], ["Bun", bin("bun")]]) {
    const version = (await succeed(program, ["--version"])).stdout.trim();
    await test.step(`runs every module on ${name} ${version}`, async () => {
      assertEquals(JSON.parse((await succeed(program, ["consumer.js"], project)).stdout), EXPECTED);
    });
    await test.step(`gives the pinned bits on ${name} ${version}`, async () => {
      assertEquals(JSON.parse((await succeed(program, ["replay.js"], project)).stdout), PINNED);
    });
  }
  await Deno.copyFile(new URL("./three_consumer.ts", import.meta.url), join(project, "game.ts"));
  for (const version of THREE_VERSIONS) {
    await test.step(`fits three.js ${version} and its types`, async () => {
      await succeed("npm", ["install", `three@${version}`, `@types/three@${version}`], project);
      // The types of three.js name WebGPU's, which this version of TypeScript lacks.
      await succeed(bin("tsc"), [...STRICT, "--types", "@webgpu/types", "game.ts"], project);
      const areObjects: boolean[] = JSON.parse((await succeed("node", ["game.js"], project)).stdout);
      assertEquals(new Set(areObjects), new Set([true]));
    });
  }
});

Deno.test("the library calls nothing newer than ES2023, which is what Node 20 has", () => {
  // The JZZ adapter's types need JZZ itself, and it looks for `Symbol.asyncDispose` before using it.
  const files = libraryFiles().filter((path) => !path.includes("jzz")).map((path) => fromFileUrl(new URL(path, ROOT)));
  const program = ts.createProgram(files, {
    allowImportingTsExtensions: true,
    lib: ["lib.es2023.d.ts", "lib.webworker.d.ts"],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    noEmit: true,
    strict: true,
    target: ts.ScriptTarget.ES2023,
    types: [],
  });
  const faults = files.flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path)))
    .map(({ file, messageText }) => `${file!.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
  assertEquals(faults, []);
});

Deno.test("a Deno project runs every module from a clone", async () => {
  using folder = temporaryFolder();
  const project = join(folder.path, "game");
  await succeed("git", ["clone", "--quiet", ROOT.href, join(folder.path, "playstd")]);
  await Deno.mkdir(project);
  await Deno.writeTextFile(join(project, "deno.json"), JSON.stringify({ links: ["../playstd"] }));
  await Deno.copyFile(CONSUMER, join(project, "main.ts"));
  assertEquals(JSON.parse((await succeed(DENO, ["run", "--check", "main.ts"], project)).stdout), EXPECTED);
});

Deno.test("JSR would get the library, the manual and the licence, with no warning", async () => {
  const { stderr } = await succeed(DENO, ["publish", "--dry-run", "--allow-dirty"]);
  assertStringIncludes(stderr, "Dry run complete");
  assertEquals(stderr.match(/^warning.*/gim), null);
  const listed = [...stderr.matchAll(/^ +(file:\S+) \(/gm)].map(([, url]) =>
    relative(fromFileUrl(ROOT), fromFileUrl(url))
  );
  assertEquals(listed.sort(), [...libraryFiles(), ...filesBelow("docs"), "LICENSE", "README.md", "deno.json"].sort());
});
