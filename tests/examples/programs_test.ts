// The programs that the playground offers to take away.

import { assert, assertEquals, assertGreater, assertLessOrEqual, assertMatch, assertNotEquals } from "@std/assert";
import { ROOT } from "../../_tools/modules.ts";
import config from "../../deno.json" with { type: "json" };
import { loadScene, SCENE_NAMES } from "../../examples/catalog.ts";
import { fileOf, fillProgram, manualOf } from "../../examples/program.ts";
import { withDefaults } from "../../examples/values.ts";
import { runDeno, temporaryFolder } from "../_support/deno.ts";
import { granted } from "../_support/permissions.ts";
import { extremesOf } from "./extremes.ts";

/** What installing the package would give: its entry points, and nothing else of the repository. */
const imports = Object.fromEntries(
  Object.entries(config.exports).map(([entry, path]) => [config.name + entry.slice(1), new URL(path, ROOT).href]),
);

Deno.test("fillProgram() sets whole top-level constants, and nothing else", () => {
  const program = 'const a = 1;\nconst type: string = "x";\n  const a = 1;\nconst ab = 2;\nconst constructor = 3;\n';
  assertEquals(
    fillProgram(program, { a: -0.5, type: "$&" }),
    'const a = -0.5;\nconst type: string = "$&";\n  const a = 1;\nconst ab = 2;\nconst constructor = 3;\n',
  );
});

for (const name of SCENE_NAMES) {
  Deno.test(`the ${name} scene's program runs outside the repository, and follows the chosen values`, {
    ignore: !granted("read", "write", "run"),
  }, async () => {
    const { parameters } = await loadScene(name), defaults = { ...withDefaults(parameters, {}), seed: 0 };
    const program = Deno.readTextFileSync(new URL(`examples/programs/${fileOf(name)}`, ROOT));
    assertLessOrEqual(program.trim().split("\n").length, 50);
    assert(Deno.statSync(new URL(`docs/${manualOf(program)}.md`, ROOT)).isFile);
    for (const [, specifier] of program.matchAll(/from "(.*)";/g)) assertMatch(specifier, /^@playstd\/kit/);
    assertEquals(
      fillProgram(program, defaults),
      program.replace(/^const \w+ = [\d_]+;/gm, (line) => line.replace(/(?<=\d)_/g, "")),
    );

    using folder = temporaryFolder();
    Deno.writeTextFileSync(`${folder.path}/deno.json`, JSON.stringify({ imports }));
    const [lowest, highest] = (["min", "max"] as const).map((end) => fillProgram(program, extremesOf(parameters, end)));
    const chosen = fillProgram(lowest === program ? highest : lowest, { seed: 7 }), outputs = [];
    for (const text of [program, chosen]) {
      Deno.writeTextFileSync(`${folder.path}/main.ts`, text);
      const { code, stdout, stderr } = await runDeno(["run", "--no-prompt", "main.ts"], folder.path);
      assertEquals(code, 0, stderr);
      assertGreater(stdout.trim().length, 0);
      outputs.push(stdout);
    }
    assertNotEquals(outputs[0], outputs[1]);
  });
}
