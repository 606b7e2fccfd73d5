// What has lost its support falls, however it lost it.

import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import { length, subtract, vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  type Cream,
  type CreamCollider,
  createCream,
  cutCream,
  getCreamSpheres,
  releaseCream,
  removeCream,
  type Vec3,
} from "../../cream/mod.ts";
import { FLOOR, line, positionsOf, run, spheresOf } from "./worlds.ts";

const ON_FLOOR = { colliders: FLOOR };

const across = (x: number): CreamCollider => ({ type: "plane", point: vec3(x, 0, 0), normal: vec3(1, 0, 0) });
const heights = (state: Cream) => positionsOf(state).map(({ y }) => y);

/** How many spheres no chain of links and contacts joins to a solid thing. */
function countFloating({ strands, settings }: Cream, distanceToSolid: (point: Vec3) => number): number {
  const all = strands.flatMap((strand) =>
    getCreamSpheres(strand).map(({ position }, i) => ({ position, strand, i, ...strand.material ?? settings }))
  );
  const held = new Set(all.filter(({ position, radius }) => distanceToSolid(position) < 1.7 * radius));
  for (const a of held) {
    for (const b of all) {
      const isLinked = a.strand === b.strand && Math.abs(a.i - b.i) === 1;
      if (isLinked || length(subtract(a.position, b.position)) < 1.15 * (a.radius + b.radius)) held.add(b);
    }
  }
  return all.length - held.size;
}

/** Two blocks with their tops at y = 0, which are `gap` apart from x = 0 on, over a floor. */
function halves(gap: number): CreamCollider[] {
  const block = (x: number) => ({ type: "box", center: vec3(x, -0.05, 0), size: vec3(0.3, 0.1, 0.3) } as const);
  return [
    { type: "plane", point: vec3(0, -0.1, 0) },
    { ...block(-0.15), id: "cake" },
    { ...block(0.15), id: "slice", pose: { position: vec3(gap, 0, 0) } },
  ];
}

/** Cream, and thin sauce over it, heaped on the seam of the two halves. Each number gives another heap. */
function heapOnSeam(n: number): Cream {
  const y = 0.12 + 0.04 * Math.sin(n), material = { radius: 0.003 };
  const script = (t: number) => ({
    colliders: halves(0),
    nozzle: [
      { position: vec3(0.03 * Math.sin((1 + n / 2) * t + n), y, 0.02 * Math.cos(2.3 * t)), spraying: t < 5 },
      {
        position: vec3(0.05 * Math.sin(7 * t), y + 0.04, 0.03 * Math.sin(2 * t)),
        material,
        speed: 0.3,
        spraying: t > 5 && t < 7,
      },
    ],
  });
  return run(createCream(), 8.5, script).state;
}

function pullApart(state: Cream): Cream {
  return run(state, 3, (t) => ({ colliders: halves(0.2 * Math.min(t, 1)) }), { rate: 30 }).state;
}

Deno.test("a heap on two colliders leaves nothing in the air when they part, and parts along a cut", () => {
  const distanceToSolid = ({ x, y, z }: Vec3) => {
    const toBlock = (middle: number) =>
      Math.hypot(Math.max(Math.abs(x - middle) - 0.15, 0), Math.max(y, 0), Math.max(Math.abs(z) - 0.15, 0));
    return Math.min(y + 0.1, toBlock(-0.15), toBlock(0.35));
  };
  let count = 0, misplaced = 0;
  for (let n = 0; n < 6; n++) {
    const heap = heapOnSeam(n), cut = cutCream(heap, across(0)).state, served = pullApart(cut);
    const bitten = removeCream(heap, { type: "sphere", center: vec3(0.01, 0.01, 0), radius: 0.03 }).state;
    for (const state of [served, pullApart(heap), pullApart(bitten)]) {
      assertEquals(countFloating(state, distanceToSolid), 0);
    }

    const sideOf = new Map(spheresOf(cut).map(({ id, position }) => [id, position.x > 0 ? "slice" : "cake"]));
    misplaced += spheresOf(served).filter(({ id, collider }) => collider !== sideOf.get(id)).length;
    count += sideOf.size;
  }
  // These are crumbs that fell from the cut.
  assertLess(misplaced, 0.03 * count);
});

Deno.test("both sides of a bridge hang down once it is torn", () => {
  const colliders = (gap: number): CreamCollider[] =>
    [-0.2, 0.2 + gap].map((x, id) => ({
      type: "box",
      center: vec3(0, -0.5, 0),
      size: vec3(0.1, 1, 0.1),
      id,
      pose: { position: vec3(x, 0, 0) },
    }));
  const laid = addCreamStrand(createCream(), line(vec3(-0.24, 0.01, 0), vec3(0.24, 0.01, 0), 40));
  const { state } = run(laid, 3, { colliders: colliders(0) });
  const torn = run(state, 3, (t) => ({ colliders: colliders(0.1 * Math.min(t, 1)) })).state;
  assertEquals(torn.strands.length, 2);
  for (const strand of torn.strands) assertLess(Math.min(...heights({ ...torn, strands: [strand] })), -0.06);
});

Deno.test("cream that has set on ropes stays while they do, and falls when they go", () => {
  const lay = (state: Cream, z: number) =>
    addCreamStrand(state, line(vec3(-0.3, 0.3, z), vec3(0.3, 0.3, z), 21), {
      material: { radius: 0.02, stickiness: 0 },
    });
  const ropes = [-0.02, 0.02].reduce(lay, createCream());
  const pins = [0, 20, 21, 41].map((sphere) => ({ sphere, position: positionsOf(ropes)[sphere] }));
  const script = (t: number) => ({
    ...ON_FLOOR,
    pins,
    nozzle: { position: vec3(0, 0.4, 0), spraying: t > 1 && t < 2.5 },
  });
  const { state } = run(ropes, 8, script);
  assert(state.strands.every(({ resting }) => resting));
  assertGreater(spheresOf(state).filter(({ stuck, position }) => stuck && position.y > 0.25).length, 20);
  assertLess(Math.max(...heights(run(state, 2, ON_FLOOR).state)), 0.12);
});

Deno.test("a pile falls when its base is released and thrown aside", () => {
  const state = tower(8), region: CreamCollider = { type: "plane", point: vec3(0, 0.07, 0) };
  const thrown = run(releaseCream(state, { region, velocity: vec3(3, 0, 0) }), 3, ON_FLOOR).state;
  assertLess(Math.max(...heights(thrown)), Math.max(...heights(state)) - 0.04);
});

Deno.test("what lay on a strand falls at once when the budget drops that, while a nozzle sprays elsewhere", () => {
  const lay = (state: Cream, y: number) =>
    run(addCreamStrand(state, line(vec3(0, y, 0), vec3(0.1, y, 0), 9)), 0.6, ON_FLOOR).state;
  const stacked = [0.01, 0.026].reduce(lay, createCream({ budget: 40 }));
  assertGreater(Math.min(...heights(stacked).slice(9)), 0.02);
  const { state } = run(stacked, 1.15, (t) => ({ ...ON_FLOOR, nozzle: { position: vec3(1 + 0.3 * t, 0.05, 0) } }));
  assertEquals(state.strands[0].id, 9);
  assertLess(Math.max(...heights(state).slice(0, 9)), 0.013);
});

function tower(seconds: number, budget = 10_000, watch?: (state: Cream) => void): Cream {
  const script = (t: number) => ({ ...ON_FLOOR, nozzle: { position: vec3(0, 0.15 + 0.009 * t, 0) } });
  return run(run(createCream({ budget }), seconds, script, { watch }).state, 2, ON_FLOOR).state;
}

Deno.test("a pile falls when its base is eaten, and stays when its top or a side is", () => {
  const state = tower(8), top = Math.max(...heights(state));
  const base = run(removeCream(state, { type: "plane", point: vec3(0, 0.08, 0) }).state, 2, ON_FLOOR).state;
  assert(spheresOf(base).every(({ stuck }) => stuck));
  assertAlmostEquals(Math.min(...heights(base)), 0.01, 0.001);
  assertLess(Math.max(...heights(base)), top - 0.06);

  const above: CreamCollider = { type: "plane", point: vec3(0, 0.1, 0), normal: vec3(0, -1, 0) };
  for (
    const { state: bitten } of [
      removeCream(state, above),
      removeCream(state, { type: "sphere", center: vec3(0.04, 0.04, 0), radius: 0.025 }),
      cutCream(state, across(0.002)),
    ]
  ) {
    const later = spheresOf(run(bitten, 1, ON_FLOOR).state);
    const moved = spheresOf(bitten).filter(({ position }, i) => length(subtract(position, later[i].position)) > 0);
    assertLess(moved.length, 0.1 * later.length);
  }
});

Deno.test("a bridge that is cut once hangs down, and what is cut out of it falls", () => {
  const colliders = [-0.2, 0.2].map((x): CreamCollider => ({
    type: "box",
    center: vec3(x, -0.5, 0),
    size: vec3(0.1, 1, 0.1),
  }));
  const { state } = run(addCreamStrand(createCream(), line(vec3(-0.24, 0.01, 0), vec3(0.24, 0.01, 0), 40)), 3, {
    colliders,
  });
  assert(spheresOf(state).every(({ stuck }) => stuck));

  const once = run(cutCream(state, across(0)).state, 3, { colliders }).state;
  assertLess(positionsOf(once)[19].y, -0.07);
  assertEquals(positionsOf(once).slice(0, 7), positionsOf(state).slice(0, 7));
  const twice = run(cutCream(cutCream(state, across(-0.12)).state, across(0.12)).state, 0.5, { colliders }).state;
  assertLess(positionsOf(twice)[20].y, -0.5);
});

Deno.test("a rising pile stays on the floor as the budget takes its base", () => {
  let floating = 0;
  const watch = (state: Cream) => {
    const stuck = state.nextSphere > 200 && state.nextSphere % 5 === 0
      ? spheresOf(state).filter(({ stuck }) => stuck)
      : [];
    if (stuck.length > 50) floating = Math.max(floating, Math.min(...stuck.map(({ position }) => position.y)));
  };
  assertLess(Math.min(...heights(tower(20, 200, watch))), 0.02);
  assertLess(floating, 0.03);
});

Deno.test("a column does not wait for a batch of gaps to fall when the budget eats its way up it", () => {
  const upright = line(vec3(0, 0.01, 0), vec3(0, 0.37, 0), 30), material = { bendStiffness: 1 };
  const column = run(addCreamStrand(createCream({ budget: 50 }), upright, { material }), 4, ON_FLOOR).state;
  assert(spheresOf(column).every(({ stuck }) => stuck) && heights(column)[29] > 0.36);
  const { state } = run(column, 1.25, (t) => ({ ...ON_FLOOR, nozzle: { position: vec3(1 + 0.3 * t, 0.05, 0) } }));
  const left = getCreamSpheres(state.strands[0]);
  assertAlmostEquals(left[0].id, 11, 2);
  assertLess(left.at(-1)!.position.y, 0.32);
});
