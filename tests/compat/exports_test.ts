// What the library exports is what `exports.txt` says, and nothing that was released has gone.

import { assertEquals, assertGreater } from "@std/assert";
import { ROOT } from "../../_tools/modules.ts";
import { granted } from "../_support/permissions.ts";
import { COMPAT, releases } from "./saves.ts";

const read = (path: string) => Deno.readTextFileSync(new URL(path, COMPAT));
const without = (all: string[], others: string[]) => [...new Set(all).difference(new Set(others))];

Deno.test("the exports", { ignore: !granted("read", "env", "sys") }, async (test) => {
  // TypeScript reads the environment as it loads.
  const { listExports, namesInList } = await import("../../_tools/list_exports.ts");
  const list = listExports(ROOT);

  await test.step("are those in exports.txt", () => {
    const now = list.split("\n"), listed = read("exports.txt").split("\n");
    const changes = { added: without(now, listed), removed: without(listed, now) };
    assertEquals(changes, { added: [], removed: [] }, "If these changes are meant, run `deno task exports`");
  });
  for (const release of releases()) {
    await test.step(`have every file, name and field of ${release}`, () => {
      const released = namesInList(read(`${release}/exports.txt`));
      assertGreater(released.length, 1000);
      assertEquals(without(released, namesInList(list)), []);
    });
  }
});
