// How files may import each other.

import { assertEquals, assertGreater } from "@std/assert";
import { ENTRY_POINTS, filesBelow, libraryFiles, MODULES, ROOT } from "../../_tools/modules.ts";
import { granted } from "../_support/permissions.ts";

const ignore = !granted("read");
const codeOf = (path: string) => Deno.readTextFileSync(new URL(path, ROOT)).replace(/^ *\/\*[^]*?\*\//gm, "");
const sourcesBelow = (folder: string) => filesBelow(folder).filter((path) => path.endsWith(".ts"));

/** The repository's files that one imports, for their types alone too. Kernel sources leave out the extension. */
function importsOf(path: string): string[] {
  return [...codeOf(path).matchAll(/\b(?:from |import |import\()"(\.[^"]*)"/g)]
    .map(([, specifier]) => new URL(specifier, new URL(path, ROOT)).href.slice(ROOT.href.length))
    .map((target) => /\.\w+$/.test(target) ? target : `${target}.ts`);
}

function findCircles(paths: string[], follow: (path: string) => string[]): string[] {
  const done = new Set<string>(), circles: string[] = [];
  const visit = (path: string, trail: string[]) => {
    if (trail.includes(path)) return void circles.push([...trail.slice(trail.indexOf(path)), path].join(" → "));
    if (done.has(path)) return;
    for (const next of follow(path)) visit(next, [...trail, path]);
    done.add(path);
  };
  for (const path of paths) visit(path, []);
  return circles;
}

Deno.test("the search for circles finds one, and takes no diamond for one", () => {
  const graph: Record<string, string[]> = { a: ["b", "c"], b: ["d"], c: ["d"], d: [], e: ["f"], f: ["a", "e"] };
  assertEquals(findCircles(Object.keys(graph), (path) => graph[path]), ["e → f → e"]);
});

Deno.test("no imports run in a circle, those of types and kernels included", { ignore }, () => {
  const paths = ["_internal", "examples", ...MODULES].flatMap(sourcesBelow);
  assertGreater(paths.flatMap(importsOf).length, paths.length);
  assertEquals(findCircles(paths, importsOf), []);
});

Deno.test("every mod.ts and entry point names its exports", { ignore }, () => {
  assertEquals(libraryFiles().filter((path) => /^export (type )?\*/m.test(codeOf(path))), []);
});

Deno.test("the examples use only the entry points, as a user would", { ignore }, () => {
  const isAllowed = (target: string) => target.startsWith("examples/") || ENTRY_POINTS.includes(target);
  const strays = sourcesBelow("examples")
    .flatMap((path) => importsOf(path).filter((target) => !isAllowed(target)).map((target) => `${path}: ${target}`));
  assertEquals(strays, []);
});
