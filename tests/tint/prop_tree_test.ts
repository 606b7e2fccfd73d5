// A chain is not quadratic because of this search, so its work is counted here: it reads a prop's damage once each
// time that it looks at the prop.

import { assertEquals, assertLess } from "@std/assert";
import { createPropTree, searchPropTree } from "../../tint/_blasts/prop_tree.ts";
import type { Vec3 } from "../../tint/mod.ts";

const COUNT = 4000;

const LAYOUTS: Record<string, (i: number) => Vec3> = {
  "a line": (i) => ({ x: 0, y: 0, z: i }),
  "a yard": (i) => ({ x: i % 64, y: 0, z: i >> 6 }),
  "a tower": (i) => ({ x: i % 4, y: i >> 4, z: (i >> 2) % 4 }),
  "a line with far outliers": (i) => ({ x: i < 40 ? 2 ** (49 - i) : i, y: 0, z: 0 }),
  "heaps at ten points": (i) => ({ x: 100 * (i % 10), y: 0, z: 0 }),
};

for (const [name, place] of Object.entries(LAYOUTS)) {
  for (const destroys of name.startsWith("heaps") ? [true] : [true, false]) {
    Deno.test(`a blast at each prop in ${name} looks at few props, ${destroys ? "as they fall" : "while they stand"}`, () => {
      const props = Array.from({ length: COUNT }, (_, i) => ({ position: place(i) }));
      const damage = props.map(() => 0), reached = new Set<number>();
      let looks = 0;
      const tree = createPropTree(props, new Proxy(damage, { get: (list, key) => (looks++, Reflect.get(list, key)) }));
      for (const { position } of props) {
        for (const prop of tree.found.subarray(0, searchPropTree(tree, { center: position, radius: 1.2 }))) {
          reached.add(prop);
          if (destroys) damage[prop] = 1;
        }
      }
      assertEquals(reached.size, COUNT);
      assertLess(looks / COUNT, 150);
    });
  }
}
