// Each short cut in the solver's kernel, against the plain way to the same result.

import { assert, assertEquals, assertGreater, assertLess } from "@std/assert";
import { addScaled, dot, length, subtract, vec3 } from "../../_internal/vec3.ts";
import { readCollider } from "../../cream/_colliders/read_collider.ts";
import { distanceTo } from "../../cream/_colliders/shapes.ts";
import * as layout from "../../cream/_solve/_kernel.generated.ts";
import { loadParticles } from "../../cream/_solve/particles.ts";
import { findContacts, pairSegments } from "../../cream/_solve/search.ts";
import type { Tick } from "../../cream/_solve/tick.ts";
import { reachOf } from "../../cream/_state/material.ts";
import type { Cream, CreamCollider, Vec3 } from "../../cream/mod.ts";
import { FLOOR, level, positionsOf, ROPE, rope, run, worldOfRopes } from "./worlds.ts";

function assertSamePlaces(a: Cream, b: Cream, tolerance: number): void {
  const others = positionsOf(b);
  positionsOf(a).forEach((point, i) => assertLess(length(subtract(point, others[i])), tolerance));
}

Deno.test("an even strand moves as one whose segments differ by a hair, in bends that are too tight as well", () => {
  for (const count of [12, 13, 14, 15, 16, 17]) {
    // A helix with a radius of 2 cm, where a strand of radius 2 cm bends no tighter than 3 cm.
    const helix = (hair: number) =>
      Array.from(
        { length: count },
        (_, i) => vec3(0.02 * Math.cos(i), 0.1 + 0.01 * i + hair * (i % 2), 0.02 * Math.sin(i)),
      );
    const drop = (hair: number) => run(rope(helix(hair), { radius: 0.02 }), 0.2, { colliders: FLOOR }).state;
    assertSamePlaces(drop(0), drop(1e-10), 1e-7);
  }
});

const SHAPES: CreamCollider[] = [
  { type: "sphere", center: vec3(0.03, -0.3, 0.02), radius: 0.3 },
  { type: "capsule", start: vec3(-0.2, -0.1, -0.1), end: vec3(0.1, -0.12, 0.1), radius: 0.1 },
  { type: "cylinder", start: vec3(0, -0.3, 0), end: vec3(0.03, 0, 0), radius: 0.25 },
  { type: "box", center: vec3(0, -0.1, 0), size: vec3(0.5, 0.2, 0.3), rotation: { x: 0, y: 0.6, z: 0, w: 0.8 } },
];

for (const collider of SHAPES) {
  Deno.test(`a rope drapes over a posed ${collider.type} as over its distance function`, () => {
    const pose = { position: vec3(0.02, -0.01, 0), rotation: { x: 0.06, y: 0, z: 0.08, w: Math.sqrt(0.99) } };
    const { shape } = readCollider("test", "collider", collider), start = rope(level(0.08));
    const field: CreamCollider = { type: "sdf", distance: (x, y, z) => distanceTo(shape, x, y, z, 0) };
    const drape = (colliders: CreamCollider[]) => run(start, 0.25, { colliders }).state;
    const draped = drape([{ ...collider, pose }]);
    assertSamePlaces(draped, drape([{ ...field, pose }]), 1e-4);
    assertGreater(positionsOf(draped)[5].y, positionsOf(drape([]))[5].y + 0.1);
  });
}

/** The distance between two segments and the fractions at which it is least, by projecting to and fro. */
function findClosest(a: Vec3, u: Vec3, b: Vec3, v: Vec3): { distance: number; s: number; t: number } {
  const project = (point: Vec3, from: Vec3, span: Vec3) =>
    Math.min(Math.max(dot(subtract(point, from), span) / dot(span, span), 0), 1);
  let s = 0.5, t = 0.5;
  for (let i = 0; i < 200; i++) s = project(addScaled(b, v, t = project(addScaled(a, u, s), b, v)), a, u);
  return { distance: length(subtract(addScaled(a, u, s), addScaled(b, v, t))), s, t };
}

/** The contacts among still ropes, as the indices of their two segments, in rounds. */
function findRounds({ strands, settings, carriers }: Cream): number[][][] {
  const timing = { substeps: 12, duration: 1 / 60, firstAwake: 0 };
  const tick = { ...timing, strands, settings, carriers, nextCarriers: carriers, colliders: [] } as unknown as Tick;
  const particles = loadParticles(tick)!, end = findContacts(particles, pairSegments(particles, tick), 6, 1 / 720);
  const { at } = particles, words = new Uint32Array(particles.data.buffer), rounds: number[][][] = [];
  for (let contact = at.contacts; contact < end;) {
    const roundEnd = words[at.rounds / 4 + rounds.length], round: number[][] = [];
    for (; contact < roundEnd; contact += layout.CONTACT_BYTES) {
      const addresses = [layout.CONTACT_A, layout.CONTACT_B].map((field) => words[contact / 4 + field]);
      round.push(addresses.map((address) => (address - at.particles) / layout.PARTICLE_BYTES));
    }
    rounds.push(round);
  }
  return rounds;
}

Deno.test("the search finds the contacts that trying every pair does, in rounds that share no particle", () => {
  const COUNT = 21;
  const tangle = worldOfRopes(Array.from({ length: 23 }, (_, r) =>
    Array.from({ length: COUNT }, (_, i) => {
      const angle = 0.3 * i + r;
      return vec3(0.3 * Math.sin(angle + r), 0.3 * Math.sin(0.7 * angle + 2 * r), 0.3 * Math.cos(1.1 * angle));
    })));
  const rounds = findRounds(tangle), found = new Set(rounds.flat().map(String)), points = positionsOf(tangle);
  assertGreater(found.size, 2 * points.length);
  assertEquals(found.size, rounds.flat().length);
  for (const round of rounds) assertEquals(new Set(round.flat().flatMap((i) => [i, i + 1])).size, 4 * round.length);

  const reach = reachOf(tangle.settings), spanOf = (i: number) => subtract(points[i + 1], points[i]);
  const segments = points.map((_, i) => i).filter((i) => i % COUNT < COUNT - 1);
  for (const a of segments) {
    for (const b of segments.filter((b) => Math.floor(b / COUNT) > Math.floor(a / COUNT))) {
      const isFar = length(subtract(points[a], points[b])) > length(spanOf(a)) + length(spanOf(b)) + 3 * ROPE.radius;
      const { distance = Infinity, s = 0, t = 0 } = isFar
        ? {}
        : findClosest(points[a], spanOf(a), points[b], spanOf(b));
      // A closest point at a segment's far end belongs to the next segment.
      if (distance < 0.99 * reach && Math.max(s, t) < 0.9) assert(found.has(`${a},${b}`), `${a} and ${b} touch`);
      if (distance > 1.01 * reach) assert(!found.has(`${a},${b}`), `${a} and ${b} are apart`);
    }
  }
});
