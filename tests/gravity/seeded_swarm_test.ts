import { assert, assertAlmostEquals, assertEquals, assertLess, assertNotEquals, assertThrows } from "@std/assert";
import {
  type Body,
  centerOfMass,
  generateDiscGalaxy,
  generatePlummerSphere,
  stepSwarm,
  type Swarm,
  swarmAccelerations,
  swarmToBodies,
  totalAngularMomentum,
  totalEnergy,
} from "../../gravity/mod.ts";
import { distance, vec } from "./reference.ts";
import { assertNear } from "./support.ts";

const ORIGIN = vec([]);

function medianRadius(swarm: Swarm): number {
  const radii = swarmToBodies(swarm).map(({ position }) => distance(position, ORIGIN));
  return radii.sort((a, b) => a - b)[radii.length >> 1];
}

for (const generate of [generatePlummerSphere, generateDiscGalaxy]) {
  Deno.test(`${generate.name}() has the mass, place and motion asked for`, () => {
    const position = vec([1, 2, 3]), velocity = vec([-4, 5, 6]);
    for (const count of [1, 2, 300]) {
      const center = centerOfMass(
        swarmToBodies(generate({ count, mass: 7, position, velocity, precision: "float64" })),
      );
      assertAlmostEquals(center.mass, 7, 1e-12);
      assertNear(center.position, position);
      assertNear(center.velocity, velocity);
    }
    assertEquals(generate({ count: 0 }).positions, new Float32Array());
  });

  Deno.test(`${generate.name}() depends on its seed alone, and refuses wrong options`, () => {
    assertEquals(generate({ count: 50 }), generate({ count: 50, seed: 0 }));
    assertNotEquals(generate({ count: 50 }).positions, generate({ count: 50, seed: 2 ** 32 }).positions);
    assertThrows(() => generate({ count: 1e9 }), RangeError, "count must be a whole number from 0 to 2000000");
    assertThrows(() => generate({ precision: "half" as never }), RangeError, '"float32", "float64"');
  });
}

Deno.test("generatePlummerSphere() has Plummer's size and energy, and is in virial equilibrium", () => {
  const g = 3, mass = 5, radius = 2, swarm = generatePlummerSphere({ count: 4000, g, mass, radius });
  const bodies: Body[] = swarmToBodies(swarm), kinetic = totalEnergy(bodies, { g: 0 });
  const potential = totalEnergy(bodies, { g }) - kinetic;
  assertAlmostEquals(medianRadius(swarm) / radius, 1.305, 0.05);
  assertAlmostEquals(potential / (g * mass * mass / radius), -3 * Math.PI / 32, 0.01);
  assertAlmostEquals(-2 * kinetic / potential, 1, 0.04);
});

Deno.test("generateDiscGalaxy() starts its stars on circular orbits", () => {
  for (const coreShare of [1, 0.8, 0.4]) {
    const law = { g: 2, softening: 0.3 },
      swarm = generateDiscGalaxy({ count: 4000, radius: 3, coreShare, thickness: 0, ...law });
    const pulls = swarmAccelerations(swarm, law), [core, ...stars] = swarmToBodies(swarm);
    const ratios = stars.map(({ position, velocity }, i) => {
      const pull = Math.hypot(pulls[3 * i + 3], pulls[3 * i + 5]);
      return distance(velocity, core.velocity) ** 2 / distance(position, core.position) / pull;
    });
    assertAlmostEquals(ratios.sort((a, b) => a - b)[2000], 1, 0.03);
    assert(stars.every(({ position }) => position.y === 0 && distance(position, core.position) <= 3.0001));
    assertAlmostEquals(core.mass, coreShare, 1e-7);
  }
});

Deno.test("generateDiscGalaxy() turns counter-clockwise about up", () => {
  for (
    const [up, axis] of [[undefined, [0, 1]], ["x", [1]], ["z", [0, 0, 1]], [vec([3, 0, -4]), [0.6, 0, -0.8]]] as const
  ) {
    const spin = totalAngularMomentum(swarmToBodies(generateDiscGalaxy({ up }))), size = distance(spin, ORIGIN);
    assertNear(vec([spin.x / size, spin.y / size, spin.z / size]), axis, 0.01);
  }
  assertThrows(() => generateDiscGalaxy({ up: "w" as never }), RangeError, 'up must be one of "x", "y", "z"');
});

Deno.test("the seeded swarms keep their size and energy as they run", () => {
  const options = { softening: 0.05, substeps: 100 };
  for (const swarm of [generatePlummerSphere({ count: 1500 }), generateDiscGalaxy({ count: 1500 })]) {
    const later = stepSwarm(swarm, 1.5, options), energy = (now: Swarm) => totalEnergy(swarmToBodies(now), options);
    assertLess(Math.abs(medianRadius(later) / medianRadius(swarm) - 1), 0.1);
    assertLess(Math.abs(energy(later) / energy(swarm) - 1), 0.005);
  }
  assertAlmostEquals(medianRadius(generateDiscGalaxy({ count: 5000 })), 0.37, 0.02);
});
