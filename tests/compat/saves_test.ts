// Today's code opens what released commits saved, and carries on as they did.

import { assertEquals } from "@std/assert";
import { parse } from "devalue";
import * as kit from "../../mod.ts";
import { granted } from "../_support/permissions.ts";
import { deepFreeze, findDifference } from "../_support/values.ts";
import { COMPAT, type Frozen, loadSaves, namesIn, releases } from "./saves.ts";

for (const topic of granted("read") ? namesIn(new URL("cases/", COMPAT)) : []) {
  const saves = await loadSaves(topic), frozenNames = new Set<string>();
  for (const release of releases().filter((release) => namesIn(new URL(`${release}/`, COMPAT)).includes(topic))) {
    const folder = new URL(`${release}/${topic}/`, COMPAT);
    for (const name of namesIn(folder)) {
      frozenNames.add(name);
      Deno.test(`${topic} opens the ${name} that ${release} saved, and carries on as it did`, () => {
        const { state, outcome }: Frozen = parse(Deno.readTextFileSync(new URL(`${name}.txt`, folder)));
        const { resume, tolerance = 0 } = saves[name];
        assertEquals(findDifference(resume(kit, deepFreeze(state)), outcome, tolerance), undefined);
      });
    }
  }
  Deno.test(`every saved state of ${topic} is frozen`, () => {
    assertEquals([...frozenNames].sort(), Object.keys(saves).sort(), "Run `deno task freeze <commit>`");
  });
}
