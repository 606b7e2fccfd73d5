import createLayout from "ngraph.forcelayout";
import createGraph from "ngraph.graph";
import {
  type Body,
  generatePlummerSphere,
  generateRing,
  step,
  stepSwarm,
  stepSwarmInto,
  stepSwarmWithCollisions,
  stepWithCollisions,
  type Swarm,
  swarmAccelerations,
  swarmToBodies,
} from "../../../gravity/mod.ts";
import { body, forceError, plainAccelerations } from "../../gravity/reference.ts";
import { gas, planetWithMoons, rain, rocks, SHAPES, twoClumps } from "../../gravity/shapes.ts";
import type { Comparison } from "../comparison.ts";

const SCALAR_LOOP = "a scalar Float64Array loop";

/** The tightest plain JavaScript: each pair once, one square root and one division, sums in locals. */
function scalarAccelerations(masses: Float64Array, positions: Float64Array, out: Float64Array): Float64Array {
  out.fill(0);
  for (let i = 0; i < masses.length; i++) {
    const x = positions[3 * i], y = positions[3 * i + 1], z = positions[3 * i + 2], mass = masses[i];
    let ax = 0, ay = 0, az = 0;
    for (let j = i + 1, k = 3 * j; j < masses.length; j++, k += 3) {
      const dx = positions[k] - x, dy = positions[k + 1] - y, dz = positions[k + 2] - z;
      const square = dx * dx + dy * dy + dz * dz;
      const weight = 1 / (square * Math.sqrt(square)), onUs = weight * masses[j], onThem = weight * mass;
      ax += dx * onUs;
      ay += dy * onUs;
      az += dz * onUs;
      out[k] -= dx * onThem;
      out[k + 1] -= dy * onThem;
      out[k + 2] -= dz * onThem;
    }
    out[3 * i] += ax;
    out[3 * i + 1] += ay;
    out[3 * i + 2] += az;
  }
  return out;
}

function exactSum(precision: "float32" | "float64", atLeast: number): Comparison {
  return {
    name: `exact sum, 1,024 bodies, ${precision}`,
    peer: SCALAR_LOOP,
    atLeast,
    prepare() {
      const swarm = generatePlummerSphere({ count: 1024, precision });
      const masses = Float64Array.from(swarm.masses), positions = Float64Array.from(swarm.positions);
      const out = new Float64Array(positions.length);
      return {
        ours: () => swarmAccelerations(swarm, { theta: 0 }),
        theirs: () => scalarAccelerations(masses, positions, out),
      };
    },
  };
}

function describeError(swarm: Swarm, stride: number): string {
  const { rms } = forceError(swarmAccelerations(swarm), plainAccelerations(swarm, { stride }), stride);
  return `our RMS force error is ${(100 * rms).toFixed(2)}%, over ${swarm.masses.length / stride} bodies`;
}

/** The same bodies in ngraph. Its time step is so short that, like ours, every call sees the same sphere. */
function ngraphLayout({ masses, positions }: Swarm): { step(): unknown } {
  const graph = createGraph();
  for (let i = 0; i < masses.length; i++) graph.addNode(i);
  const layout = createLayout(graph, { dimensions: 3, theta: 0.5, gravity: 1 / masses.length, timeStep: 1e-6 });
  for (let i = 0; i < masses.length; i++) {
    layout.setNodePosition(i, positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]);
  }
  return layout;
}

/** The same leapfrog step in place, for a swarm whose first `sources` bodies have all the mass. */
function plainRingStep({ masses, positions, velocities }: Swarm<Float32Array>, sources: number, dt: number): void {
  const half = dt / 2, points = new Float64Array(4 * sources);
  for (let j = 0; j < sources; j++) {
    for (let axis = 0; axis < 3; axis++) {
      points[4 * j + axis] = positions[3 * j + axis] + velocities[3 * j + axis] * half;
    }
    points[4 * j + 3] = masses[j];
  }
  for (let i = 0; i < positions.length; i += 3) {
    let vx = velocities[i], vy = velocities[i + 1], vz = velocities[i + 2], ax = 0, ay = 0, az = 0;
    const x = positions[i] + vx * half, y = positions[i + 1] + vy * half, z = positions[i + 2] + vz * half;
    for (let k = 0; k < points.length; k += 4) {
      const dx = points[k] - x, dy = points[k + 1] - y, dz = points[k + 2] - z, square = dx * dx + dy * dy + dz * dz;
      if (square === 0) continue;
      const weight = points[k + 3] / (square * Math.sqrt(square));
      ax += dx * weight;
      ay += dy * weight;
      az += dz * weight;
    }
    velocities[i] = vx += ax * dt;
    velocities[i + 1] = vy += ay * dt;
    velocities[i + 2] = vz += az * dt;
    positions[i] = x + vx * half;
    positions[i + 1] = y + vy * half;
    positions[i + 2] = z + vz * half;
  }
}

function ringWithMoons() {
  return generateRing(planetWithMoons(), { count: 100_000, innerRadius: 1, outerRadius: 2, precision: "float32" });
}

/** Steps bodies that bounce for `frames` sixtieths of a second. */
function bounce(bodies: Body[], frames: number, integrator: "leapfrog" | "adaptive") {
  const options = { response: "bounce", restitution: 0.3, integrator } as const;
  let stepped = stepWithCollisions(bodies, 1 / 60, options);
  for (let frame = 1; frame < frames; frame++) stepped = stepWithCollisions(stepped.state, 1 / 60, options);
  return stepped;
}

function atRest(name: string, atMost: number, start: () => Body[], integrator: "leapfrog" | "adaptive"): Comparison {
  return {
    name,
    peer: "the first frame, before contact",
    atMost,
    prepare() {
      const falling = start(), resting = bounce(falling, 200, integrator).state;
      return {
        ours: () => bounce(resting, 1, integrator),
        theirs: () => bounce(falling, 1, integrator),
        note: () => `${bounce(resting, 1, integrator).events.length} events in the frame`,
      };
    },
  };
}

export const comparisons: Comparison[] = [
  exactSum("float64", 1.7),
  exactSum("float32", 4),
  {
    name: "ring of 100,000 massless particles about 4 masses, in place",
    peer: "a plain JavaScript loop",
    atLeast: 1.5,
    prepare() {
      const ours = ringWithMoons(), theirs = ringWithMoons();
      return { ours: () => stepSwarmInto(ours, ours, 0.01), theirs: () => plainRingStep(theirs, 4, 0.01) };
    },
  },
  {
    name: "ring of 100,000 massless particles about 4 masses, to new arrays",
    peer: "the same loop, in place",
    prepare() {
      const ours = ringWithMoons(), theirs = ringWithMoons();
      return { ours: () => stepSwarm(ours, 0.01), theirs: () => plainRingStep(theirs, 4, 0.01) };
    },
  },
  {
    name: "step on 1,000 body objects",
    peer: SCALAR_LOOP,
    atLeast: 1,
    prepare() {
      const swarm = generatePlummerSphere({ count: 1000, precision: "float64" }), bodies = swarmToBodies(swarm);
      const out = new Float64Array(swarm.positions.length);
      return { ours: () => step(bodies, 0.01), theirs: () => scalarAccelerations(swarm.masses, swarm.positions, out) };
    },
  },
  {
    name: "tree step, 10,000 bodies",
    peer: "ngraph.forcelayout",
    atLeast: 30,
    prepare() {
      const swarm = generatePlummerSphere({ count: 10_000 }), layout = ngraphLayout(swarm);
      return { ours: () => stepSwarm(swarm, 0.01), theirs: () => layout.step(), note: () => describeError(swarm, 1) };
    },
  },
  {
    name: "tree scaling, 100,000 bodies",
    peer: "ours on 10,000",
    atMost: 14,
    prepare() {
      const large = generatePlummerSphere({ count: 100_000 }), small = generatePlummerSphere({ count: 10_000 });
      return {
        ours: () => stepSwarm(large, 0.01),
        theirs: () => stepSwarm(small, 0.01),
        note: () => describeError(large, 50),
      };
    },
  },
  {
    name: "tree step, two clumps of 50,000, each smaller than the softening",
    peer: "ours on a uniform cube",
    atMost: 2.5,
    prepare() {
      const clumps = twoClumps(100_000, 0.001), cube = SHAPES["a uniform cube"](100_000), options = { softening: 0.05 };
      return { ours: () => stepSwarm(clumps, 0.01, options), theirs: () => stepSwarm(cube, 0.01, options) };
    },
  },
  {
    name: "merging, a ring of 100,000 massless particles about 4 masses",
    peer: "stepSwarm",
    prepare() {
      const ring = stepSwarmWithCollisions(ringWithMoons(), 5, { substeps: 100 }).state;
      return {
        ours: () => stepSwarmWithCollisions(ring, 0.05),
        theirs: () => stepSwarm(ring, 0.05),
        note: () => `${stepSwarmWithCollisions(ring, 0.05).events.length} merges in the step`,
      };
    },
  },
  {
    name: "merging, a cluster of 5,000 bodies",
    peer: "stepSwarm",
    atMost: 2,
    prepare() {
      const options = { softening: 0.02 }, radii = new Float32Array(5000).fill(0.01);
      const { state } = stepSwarmWithCollisions({ ...generatePlummerSphere({ count: 5000 }), radii }, 0, options);
      return {
        ours: () => stepSwarmWithCollisions(state, 0.02, options),
        theirs: () => stepSwarm(state, 0.02, options),
        note: () => `${stepSwarmWithCollisions(state, 0.02, options).events.length} merges in the step`,
      };
    },
  },
  {
    name: "merging, a disc of 5,000 bodies about a star",
    peer: "stepSwarm",
    atMost: 2,
    prepare() {
      const disc = { count: 5000, mass: 0.01, particleRadius: 0.004, thickness: 0.02, outerRadius: 2 };
      const start = generateRing([{ ...body(1), radius: 0.1 }], { ...disc, innerRadius: 1, precision: "float32" });
      const { state } = stepSwarmWithCollisions(start, 0);
      return {
        ours: () => stepSwarmWithCollisions(state, 0.05),
        theirs: () => stepSwarm(state, 0.05),
        note: () => `${stepSwarmWithCollisions(state, 0.05).events.length} merges in the step`,
      };
    },
  },
  atRest(
    "at rest, a ball on a planet, adaptive",
    4,
    () => [{ ...body(10), radius: 1 }, { ...body(1, [0, 1.5]), radius: 0.1 }],
    "adaptive",
  ),
  atRest("at rest, a pile of 300 rocks", 10, () => rocks(300), "leapfrog"),
  {
    name: "collision scaling, 27,000 bodies",
    peer: "ours on 3,375",
    // Eight times the bodies: every pair would take 64 times as long.
    atMost: 16,
    prepare() {
      const large = gas(30, 0, 0.3, 0.5), small = gas(15, 0, 0.3, 0.5), options = { response: "bounce" } as const;
      return { ours: () => stepWithCollisions(large, 1, options), theirs: () => stepWithCollisions(small, 1, options) };
    },
  },
  {
    name: "collision scaling, 16,000 bodies on one planet",
    peer: "ours on 2,000",
    atMost: 16,
    prepare() {
      const large = rain(16_000, 0, 1e-5, 0.8), small = rain(2000, 0, 1e-5, 0.8);
      return { ours: () => stepWithCollisions(large, 1), theirs: () => stepWithCollisions(small, 1) };
    },
  },
];
