// `deno doc --lint` asks for a doc on every export. These ask for the rest.

import { assert, assertEquals, assertLess, assertMatch } from "@std/assert";
import { ENTRY_POINTS, libraryFiles, MODULES, ROOT } from "../../_tools/modules.ts";
import * as kit from "../../mod.ts";
import { granted } from "../_support/permissions.ts";

const ignore = !granted("read");
const read = (path: string) => Deno.readTextFileSync(new URL(path, ROOT));
const namesIn = (folder: string) => [...Deno.readDirSync(new URL(folder, ROOT))].map(({ name }) => name);
const pages =
  () => ["README.md", ...namesIn("docs").filter((name) => name.endsWith(".md")).map((name) => `docs/${name}`)];
const FUNCTIONS = Object.entries(kit).filter(([, value]) => typeof value === "function").map(([name]) => name);

Deno.test("every entry point opens with a module doc", { ignore }, () => {
  assertEquals(ENTRY_POINTS.filter((path) => !/^(\/\/.*\n)*\/\*\*((?!\*\/)[^])*@module/.test(read(path))), []);
});

Deno.test("every public function has an example that calls it", { ignore }, () => {
  const documented = libraryFiles().flatMap((path) =>
    [...read(path).matchAll(/@example((?:(?!\*\/)[^])*)\*\/\nexport (?:async )?function (\w+)/g)]
      .filter(([, example, name]) => /```ts\n/.test(example) && new RegExp(`\\b${name}[(<]`).test(example))
      .map(([, , name]) => name)
  );
  const adapter = ["listMidiPorts", "openMidi", "createVirtualMidiDevice"];
  assertEquals([...FUNCTIONS, ...adapter].filter((name) => !documented.includes(name)), []);
});

Deno.test("the manual has a page for each module, and names every function", { ignore }, () => {
  assertEquals(MODULES.filter((module) => !pages().includes(`docs/${module}.md`)), []);
  const manual = pages().map(read).join("\n");
  assertEquals(FUNCTIONS.filter((name) => !new RegExp(`\\b${name.replace(/Into$/, "")}(Into)?\\b`).test(manual)), []);
});

Deno.test("the manual's links lead somewhere within the package, and none of its code is excused from running", {
  ignore,
}, () => {
  for (const page of pages()) {
    assertEquals(read(page).match(/```(ts|js)\s+ignore/g), null, page);
    for (const [, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = new URL(path, new URL(page, ROOT));
      Deno.statSync(target);
      assertMatch(target.href.slice(ROOT.href.length), /^(docs\/|README|LICENSE)/, `${page} links outside the package`);
      if (!anchor) continue;
      const anchors = [...Deno.readTextFileSync(target).matchAll(/^#+ (.*)/gm)]
        .map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
      assert(anchors.includes(anchor), `${page} links to ${path}#${anchor}`);
    }
  }
});

Deno.test("the committed pictures stay under 5 MB", { ignore }, () => {
  const sizes = namesIn("docs/images").map((name) => Deno.statSync(new URL(`docs/images/${name}`, ROOT)).size);
  assertLess(sizes.reduce((sum, size) => sum + size, 0), 5e6);
});
