// Arrangements of bodies that try the trees in different ways.

import { randomAt } from "../../_internal/hash.ts";
import { type Body, circularOrbit, generateDiscGalaxy, generatePlummerSphere, type Swarm } from "../../gravity/mod.ts";
import { body } from "./reference.ts";

type Point = readonly [x: number, y: number, z: number, mass?: number];

/** A Float32 swarm at rest. `place` is given a body's index and four random numbers. */
export function swarmOf(count: number, place: (index: number, random: number[]) => Point): Swarm<Float32Array> {
  const masses = new Float32Array(count), positions = new Float32Array(3 * count);
  for (let i = 0; i < count; i++) {
    const [x, y, z, mass = 1 / count] = place(i, [1, 2, 3, 4].map((key) => randomAt(key, i)));
    positions.set([x, y, z], 3 * i);
    masses[i] = mass;
  }
  return { masses, positions, velocities: new Float32Array(3 * count) };
}

export function toFloat64({ masses, positions, velocities }: Swarm): Swarm<Float64Array> {
  return {
    masses: new Float64Array(masses),
    positions: new Float64Array(positions),
    velocities: new Float64Array(velocities),
  };
}

export const SHAPES: Record<string, (count: number) => Swarm<Float32Array>> = {
  "a Plummer sphere": (count) => generatePlummerSphere({ count }),
  "a galaxy": (count) => generateDiscGalaxy({ count }),
  "a disc with no core": (count) => generateDiscGalaxy({ count, coreShare: 0 }),
  "a uniform cube": (count) => swarmOf(count, (_, [x, y, z]) => [x, y, z]),
  "a flat sheet": (count) => swarmOf(count, (_, [x, z]) => [x, 0, z]),
  "a hollow shell": (count) =>
    swarmOf(count, (_, [u, v]) => {
      const y = 2 * u - 1, across = Math.sqrt(1 - y * y);
      return [across * Math.cos(2 * Math.PI * v), y, across * Math.sin(2 * Math.PI * v)];
    }),
  "far-flung clumps": (count) => swarmOf(count, (i, [x, y, z]) => [x + 50 * (i % 5), y + 30 * (i % 3), z]),
  "masses over six decades": (count) => swarmOf(count, (_, [x, y, z, m]) => [x, y, z, 10 ** (-6 * m)]),
  "mostly massless bodies": (count) => swarmOf(count, (i, [x, y, z]) => [x, y, z, i % 3 ? 0 : 1]),
};

/** Two cubes of the given side, a unit apart. */
export function twoClumps(count: number, side: number): Swarm<Float32Array> {
  return swarmOf(count, (i, [x, y, z]) => [i % 2 + side * x, side * y, side * z]);
}

/** Balls on a grid of unit spacing, moving at random. */
export function gas(side: number, mass: number, radius: number, speed: number): Body[] {
  return Array.from({ length: side ** 3 }, (_, i) => {
    const place = [i % side, Math.floor(i / side) % side, Math.floor(i / side / side)];
    return { ...body(mass, place, [1, 2, 3].map((key) => speed * (2 * randomAt(key, i) - 1))), radius };
  });
}

/** A planet of radius 1, and drops that head for it at speed 1 from heights of 0.1 to 0.1 + `depth`. */
export function rain(count: number, mass: number, radius: number, depth: number): Body[] {
  const drops = Array.from({ length: count }, (_, i) => {
    const y = (2 * i + 1) / count - 1, across = Math.sqrt(1 - y * y), distance = 1.1 + depth * randomAt(0, i);
    const up = [across * Math.cos(2.4 * i), y, across * Math.sin(2.4 * i)];
    return { ...body(mass, up.map((part) => part * distance), up.map((part) => -part)), radius };
  });
  return [{ ...body(1), radius: 1 }, ...drops];
}

/** Rocks on a ragged grid, which fall together in about half a second. */
export function rocks(count: number): Body[] {
  return gas(Math.ceil(Math.cbrt(count)), 1, 0.25, 0.1).slice(0, count).map((rock, i) => {
    const { x, y, z } = rock.position, [dx, dy, dz] = [4, 5, 6].map((key) => 0.3 * randomAt(key, i));
    return { ...rock, position: { x: x + dx, y: y + dy, z: z + dz } };
  });
}

/** A planet of mass 1, and three moons at distances from 1.2 to 1.8. */
export function planetWithMoons(): Body[] {
  const planet = { ...body(1), radius: 0.6 };
  const moons = [1.2, 1.5, 1.8].map((distance, i) => circularOrbit(planet, distance, { mass: 1e-4, phase: 2 * i }));
  return [planet, ...moons.map((moon) => ({ ...moon, radius: 0.03 }))];
}
