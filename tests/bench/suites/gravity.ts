import createLayout from "ngraph.forcelayout";
import createGraph from "ngraph.graph";
import {
  generatePlummerSphere,
  step,
  stepSwarm,
  stepWithCollisions,
  type Swarm,
  swarmAccelerations,
  swarmToBodies,
} from "../../../gravity/mod.ts";
import { forceError, plainAccelerations } from "../../gravity/reference.ts";
import { gas, rain } from "../../gravity/shapes.ts";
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

export const comparisons: Comparison[] = [
  exactSum("float64", 1.7),
  exactSum("float32", 4),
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
