// The kernel that finds contacts, against every pair and a plain quadratic.

import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import { randomAt } from "../../_internal/hash.ts";
import { neighborListOf } from "../../gravity/_collide/neighbor_list.ts";
import {
  buildSweepTree,
  firstContact,
  type Spheres,
  spheresAlong,
  touchingPairs,
} from "../../gravity/_collide/sweep_tree.ts";
import { bodiesToSwarm } from "../../gravity/mod.ts";
import { gas } from "./shapes.ts";

const ANY_TOUCH = { pinned: new Set<number>(), mustClose: false };

function plainTouchTime({ origins, moves, radii }: Spheres, a: number, b: number): number {
  const [d, w] = [origins, moves].map((values) => [0, 1, 2].map((axis) => values[3 * b + axis] - values[3 * a + axis]));
  const dot = (p: number[], q: number[]) => p[0] * q[0] + p[1] * q[1] + p[2] * q[2], reach = radii[a] + radii[b];
  if (a === b || reach === 0) return Infinity;
  if (dot(d, d) <= reach ** 2) return 0;
  const time = (-dot(d, w) - Math.sqrt(dot(d, w) ** 2 - dot(w, w) * (dot(d, d) - reach ** 2))) / dot(w, w);
  return time >= 0 && time <= 1 ? time : Infinity;
}

Deno.test("the tree finds the contacts that a test of every pair does", () => {
  for (const speed of [0.1, 2, 30]) {
    const count = 300,
      draw = (key: number, length: number) => Float64Array.from({ length }, (_, i) => randomAt(key, i));
    const spheres = {
      origins: draw(1, 3 * count).map((x) => 10 * x),
      moves: draw(2, 3 * count).map((x) => speed * (x - 0.5)),
      radii: draw(3, count).map((x, i) => i % 3 ? x ** 4 : 0),
    };
    const tree = buildSweepTree(spheres, ANY_TOUCH), expected = [];
    for (let a = 0; a < count; a++) {
      const times = Array.from({ length: count }, (_, b) => plainTouchTime(spheres, a, b));
      expected.push(...times.flatMap((time, b) => b > a && time <= 1 ? [`${a} ${b}`] : []));
      assertAlmostEquals(firstContact(tree, a, 0, 1)?.time ?? 2, Math.min(2, ...times), 1e-9);
    }
    const pairs = [...touchingPairs(tree)].flatMap((a, i, all) => i % 2 ? [] : [`${a} ${all[i + 1]}`]);
    assertGreater(expected.length, 20);
    assertEquals(pairs.sort(), expected.sort());
  }
});

Deno.test("a search reaches a few spheres, even in a convoy that moves far past its own size", () => {
  for (const drift of [0, 1e4]) {
    const { positions, velocities, masses } = bodiesToSwarm(gas(20, 1, 0.3, 0.3));
    const spheres = { origins: positions, moves: velocities.map((v) => v + drift), radii: masses.fill(0.3) };
    const tree = buildSweepTree(spheres, ANY_TOUCH);
    assertGreater(touchingPairs(tree).length, 100);
    assertLess(masses.reduce((sum, _, i) => sum + spheresAlong(tree, i, 0, 0, 1).length, 0), 3 * masses.length);
  }
});

Deno.test("a neighbour list takes in a bystander when either of the two turns toward the other", () => {
  for (const [turning, move] of [[0, 100], [1, -100]]) {
    const tree = buildSweepTree(
      { origins: Float64Array.of(0, 0, 0, 5, 0, 0), radii: Float64Array.of(1, 1) },
      ANY_TOUCH,
    );
    const progress = { tree, history: [] as number[], neighborLists: new Map() };
    tree.changes[0] = 40;
    assertEquals(neighborListOf(progress, 0, 0.1)!.members.includes(1), false);
    [tree.moves[3 * turning], tree.origins[3 * turning]] = [move, 5 * turning - 0.1 * move];
    tree.kernel.refit(turning);
    tree.changes[turning]++;
    progress.history.push(turning);
    assert(neighborListOf(progress, 0, 0.11)!.members.includes(1));
  }
});
