import { assert, assertEquals, assertGreater, assertLess, assertStrictEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { cross, dot, normalize, subtract, vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  buildCreamMesh,
  type Cream,
  type CreamMesh,
  createCream,
  createCreamMesh,
  type LiveCreamMesh,
  releaseCream,
  type Span,
  updateCreamMeshInto,
} from "../../cream/mod.ts";
import { assertClosed, assertSound, drawn, vectorAt, volumeOf, worstAgreement } from "./mesh_checks.ts";
import { FLOOR, line, run, spheresOf } from "./worlds.ts";

/** Two rings of 15 vertices. */
const SLOT = 30;
const PINK = { r: 1, g: 0.5, b: 0.75 };

const coil = (t: number) => ({ colliders: FLOOR, nozzle: { position: vec3(0.05 * t, 0.15, 0) } });

/** Copies only the reported spans, as a partial upload does. */
function upload(gpu: CreamMesh, mesh: LiveCreamMesh): void {
  const copy = (name: keyof CreamMesh, size: number, spans: readonly Span[]) => {
    for (const { start, count } of spans) {
      gpu[name].set(mesh[name].subarray(size * start, size * (start + count)), size * start);
    }
  };
  for (const name of ["positions", "normals", "colors"] as const) copy(name, 3, mesh.changedVertices);
  copy("uvs", 2, mesh.changedVertices);
  copy("indices", 1, mesh.changedIndices);
}

/** Two nozzles that start and stop, a release, breaks, falls and a budget that wraps many times. */
function eventfulHistory(): Cream[] {
  const history: Cream[] = [], watch = (state: Cream) => void history.push(state);
  const script = (t: number) => ({
    colliders: [{ type: "box", center: vec3(0, -0.5, 0), size: vec3(0.8, 1, 1) } as const],
    nozzle: [
      { position: vec3(0.5 * Math.sin(0.7 * t), 0.08, 0) },
      { position: vec3(0, 0.1, 0.1 * t - 0.2), color: PINK, spraying: t % 1 < 0.5 },
    ],
  });
  const first = run(createCream({ budget: 90, dropBelow: -0.5, breakingForce: 0.25 }), 4, script, { rate: 30, watch });
  const region = { type: "plane", normal: vec3(1, 0, 0) } as const;
  const second = run(releaseCream(first.state, { region, velocity: vec3(-1, 2, 0) }), 4, script, { rate: 30, watch });
  assertEquals(
    new Set([...first.events, ...second.events].map(({ type }) => type)),
    new Set(["stick", "break", "drop"]),
  );
  return history;
}

Deno.test("buildCreamMesh() makes a closed mesh of coiled cream, with outward normals that agree with the winding", () => {
  for (const subdivisions of [1, 2]) {
    const mesh = buildCreamMesh(run(createCream(), 3, coil).state, { subdivisions });
    assertSound(mesh);
    assertClosed(mesh);
    assertGreater(worstAgreement(mesh), 0);
    // The star's area, along 0.9 m.
    const volume = 5 * 0.6 * Math.sin(Math.PI / 5) * 0.01 ** 2 * 0.9;
    assertLess(Math.abs(volumeOf(mesh) / volume - 1), 0.15);
  }
});

Deno.test("buildCreamMesh() closes the ends that a break or the budget leaves", () => {
  for (const state of eventfulHistory().filter((_, i) => i % 12 === 0)) {
    const mesh = buildCreamMesh(state);
    assertSound(mesh);
    assertClosed(mesh);
  }
});

Deno.test("buildCreamMesh() colours each strand, and is empty without any", () => {
  const state = addCreamStrand(addCreamStrand(createCream(), [0, 0, 0, 1, 0, 0]), [0, 1, 0, 1, 1, 0], { color: PINK });
  const { colors } = buildCreamMesh(state);
  assertEquals([vectorAt(colors, 44), vectorAt(colors, 45), colors.length], [vec3(1, 1, 1), vec3(1, 0.5, 0.75), 270]);
  assertEquals(buildCreamMesh(createCream()).positions.length, 0);
});

Deno.test("updateCreamMeshInto() reports every change, and draws what a full rebuild does", () => {
  const history = eventfulHistory(), mesh = createCreamMesh(history[0], { starPoints: 2 }), gpu = structuredClone(mesh);
  history.forEach((state, i) => {
    assertStrictEquals(updateCreamMeshInto(mesh, state), mesh);
    upload(gpu, mesh);
    assert(mesh.indices.subarray(0, mesh.indexCount).every((index) => index < mesh.vertexCount));
    if (i % 5 === 0) assertEquals(drawn(gpu, mesh.indexCount), drawn(buildCreamMesh(state, { starPoints: 2 })));
  });
});

Deno.test("updateCreamMeshInto() follows states in any order, cloned or not", async () => {
  const history = eventfulHistory(), style = { starPoints: 2, subdivisions: 1 };
  const visits = fc.array(fc.tuple(fc.nat(history.length - 1), fc.boolean()), { minLength: 2, maxLength: 6 });
  await fc.assert(
    fc.property(visits, (visits) => {
      let mesh = createCreamMesh(history[0], style);
      const gpu = structuredClone(mesh);
      for (const [i, clones] of visits) {
        if (clones) mesh = structuredClone(mesh);
        upload(gpu, updateCreamMeshInto(mesh, history[i]));
        assertEquals(drawn(gpu, mesh.indexCount), drawn(buildCreamMesh(history[i], style)));
      }
    }),
    { seed: 3, numRuns: 25 },
  );
});

Deno.test("updateCreamMeshInto() rewrites only the two ends of one endless strand, as the budget wraps", () => {
  const style = { starPoints: 2, subdivisions: 1 }, empty = createCream({ budget: 400 });
  const mesh = createCreamMesh(empty, style), slotVertices = mesh.positions.length / 3 / 400;
  const watch = (state: Cream) => {
    const { changedVertices } = updateCreamMeshInto(mesh, state);
    assertLess(changedVertices.reduce((sum, { count }) => sum + count, 0), 40 * slotVertices);
  };
  const lay = (t: number) => ({ colliders: FLOOR, nozzle: { position: vec3(t, 0.03, 0) } });
  const { state } = run(empty, 12, lay, { watch });
  assertEquals(spheresOf(state).map(({ id }) => state.nextSphere - id), Array.from({ length: 400 }, (_, i) => 400 - i));
  assertEquals(drawn(mesh, mesh.indexCount), drawn(buildCreamMesh(state, style)));
  assertClosed(buildCreamMesh(state, style));
});

Deno.test("updateCreamMeshInto() never writes the rings between stuck spheres again", () => {
  const mesh = createCreamMesh(createCream({ budget: 200 })), frozen = new Map<number, number[]>();
  const bitsOf = (id: number) =>
    [mesh.positions, mesh.normals].flatMap((array) => [...array.subarray(3 * SLOT * id, 3 * SLOT * (id + 1))]);
  const watch = (state: Cream) => {
    for (const { start, count } of updateCreamMeshInto(mesh, state).changedVertices) {
      assertLess(count, 35 * SLOT);
      for (let id = start / SLOT; id < (start + count) / SLOT; id++) {
        assert(!frozen.has(id), `slot ${id} was rewritten`);
      }
    }
    spheresOf(state).forEach(({ id, stuck }, i, all) => {
      if (stuck && all[i - 1]?.stuck && !frozen.has(id)) frozen.set(id, bitsOf(id));
    });
  };
  const { state } = run(createCream({ budget: 200 }), 7, (t) => t < 5 ? coil(t) : { colliders: FLOOR }, { watch });
  assertEquals(frozen.size, state.nextSphere - 1);
  const rebuilt = createCreamMesh(state);
  assertEquals([mesh.positions, mesh.normals], [rebuilt.positions, rebuilt.normals]);
  for (const [id, bits] of frozen) assertEquals(bitsOf(id), bits);

  updateCreamMeshInto(mesh, structuredClone(state));
  assertEquals([mesh.changedVertices, mesh.changedIndices], [[], []]);
});

Deno.test("a free span between stuck spheres shares out the twist evenly", () => {
  const arch = Array.from({ length: 41 }, (_, i) => vec3(0.15 * Math.cos(i * 0.08), 0.01, 0.15 * Math.sin(i * 0.08)));
  const stuck = run(addCreamStrand(createCream(), arch), 0.5, { colliders: FLOOR }).state;
  const region = { type: "plane", point: vec3(0, 0, 0.03), normal: vec3(0, 0, -1) } as const;
  const thrown = releaseCream(stuck, { region, velocity: ({ x, z }) => vec3(0, 15 * z + 8 * x, 0) });
  const { state } = run(thrown, 0.15, { colliders: FLOOR });

  const { positions } = buildCreamMesh(state, { twist: 0, wobble: 0, subdivisions: 1 }), spheres = spheresOf(state);
  const spoke = (i: number) => normalize(subtract(vectorAt(positions, 15 * i), spheres[i].position));
  const rolls = spheres.slice(4, 37).map(({ position }, k) =>
    dot(cross(spoke(k + 3), spoke(k + 4)), normalize(subtract(position, spheres[k + 3].position)))
  );
  const mean = rolls.reduce((a, b) => a + b) / rolls.length;
  assertGreater(Math.abs(mean), 0.005);
  for (const roll of rolls) assertLess(Math.abs(roll), Math.abs(mean) * rolls.length / 10);
});

Deno.test("createCreamMesh() widens its indices when the budget needs it", () => {
  assert(createCreamMesh(createCream({ budget: 2184 })).indices instanceof Uint16Array);
  const state = addCreamStrand(createCream({ budget: 2200 }), line(vec3(0, 0, 0), vec3(30, 0, 0), 2200));
  const mesh = createCreamMesh(state);
  assertEquals([mesh.vertexCount, mesh.changedVertices], [2200 * SLOT, [{ start: 0, count: 2200 * SLOT }]]);
  assertEquals(Math.max(...mesh.indices.subarray(-120)), 2200 * SLOT - 2);
});

Deno.test("the cream meshes name what is wrong", () => {
  const state = createCream({ budget: 10 }), mesh = createCreamMesh(state);
  assertThrows(() => updateCreamMeshInto(mesh, createCream()), RangeError, "the state's budget must be 10");
  assertThrows(() => updateCreamMeshInto(state as never, state), TypeError, "out must be a mesh from createCreamMesh");
  assertThrows(
    () => createCreamMesh(createCream({ budget: 2e5 }), { subdivisions: 16 }),
    RangeError,
    "lower the budget",
  );
});
