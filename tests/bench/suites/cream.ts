import RAPIER from "@dimforge/rapier3d-compat";
// @ts-types="@types/three"
import { CatmullRomCurve3, TubeGeometry, Vector3 } from "three";
import { addScaled, length, scale, subtract, vec3 } from "../../../_internal/vec3.ts";
import {
  buildStrandMesh,
  type Cream,
  type CreamCollider,
  createCream,
  createCreamMesh,
  stepCream,
  updateCreamMeshInto,
  type Vec3,
} from "../../../cream/mod.ts";
import { FLOOR, ROPE, ropesToDrop, run, segmentLengths, spheresOf, worldOfRopes } from "../../cream/worlds.ts";
import type { Comparison, Contest } from "../comparison.ts";

function meshing(): Contest {
  const points = Array.from({ length: 334 }, (_, i) => new Vector3(Math.cos(i / 5), i / 100, Math.sin(i / 5)));
  const ours = () => buildStrandMesh(points, { radius: 0.05, subdivisions: 3 });
  const theirs = () => new TubeGeometry(new CatmullRomCurve3(points), 999, 0.05, 10);
  const note = () => `${ours().indices.length / 3} triangles against ${theirs().index!.count / 3}`;
  return { ours, theirs, note };
}

/** The fall, the impact and the pile, before either side has put anything to sleep. */
const PILE_SECONDS = 2;

function dropInRapier(ropes: Vec3[][], watch?: (bodies: RAPIER.RigidBody[][]) => void): void {
  const world = new RAPIER.World(vec3(0, -9.81, 0));
  world.createCollider(RAPIER.ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0));
  const bodies = ropes.map((points) => {
    const half = scale(subtract(points[1], points[0]), 0.5);
    const joint = RAPIER.JointData.spherical(half, scale(half, -1));
    const rope = points.map(({ x, y, z }) =>
      world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y, z))
    );
    rope.forEach((body, i) => {
      world.createCollider(RAPIER.ColliderDesc.ball(ROPE.radius), body);
      if (i > 0) world.createImpulseJoint(joint, rope[i - 1], body, true).setContactsEnabled(false);
    });
    return rope;
  });
  for (let frame = 0; frame < 60 * PILE_SECONDS; frame++) {
    world.step();
    watch?.(bodies);
  }
  world.free();
}

async function pile(): Promise<Contest> {
  await RAPIER.init();
  const ropes = ropesToDrop();
  const drop = (watch?: (state: Cream) => void) =>
    run(worldOfRopes(ropes, 0), PILE_SECONDS, { colliders: FLOOR }, { watch });
  const note = () => {
    let ours = 0, theirs = 0;
    drop((state) => ours = Math.max(ours, ...segmentLengths(state)));
    dropInRapier(ropes, (bodies) => {
      for (const centers of bodies.map((rope) => rope.map((body) => body.translation()))) {
        theirs = Math.max(theirs, ...centers.slice(1).map((center, i) => length(subtract(center, centers[i]))));
      }
    });
    const percent = (longest: number) => `${(100 * (longest / ROPE.spacing - 1)).toFixed(1)}%`;
    return `worst stretch of a link: ours ${percent(ours)} (at most 5%), Rapier ${percent(theirs)}`;
  };
  return { ours: () => drop(), theirs: () => dropInRapier(ropes), note };
}

const TUB: CreamCollider[] = [
  { type: "plane" },
  ...[vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)]
    .map((normal): CreamCollider => ({ type: "plane", normal, point: scale(normal, -0.5) })),
];
const SETTLED = 20_000;

/** Sprays all over the tub, in bursts of so many seconds, and returns the state and where the nozzle has got to. */
function fillTub(state: Cream, burst: number): [Cream, Vec3] {
  let position = vec3(0, 0, 0);
  for (let frame = 0; state.nextSphere < SETTLED; frame++) {
    const time = frame / 60, y = 0.1 + 0.13 * state.nextSphere / SETTLED;
    position = vec3(0.42 * Math.sin(0.9 * time), y, 0.42 * Math.sin(0.557 * time));
    const nozzle = { position, speed: 0.6, spraying: (time + 0.05) % burst >= 0.05 };
    state = stepCream(state, { dt: 1 / 60, colliders: TUB, nozzle }).state;
  }
  return [state, position];
}

/** The height of the cream on a circle of 10 cm around the middle of the tub. */
function surfaceHeight(state: Cream): number {
  const below = spheresOf(state).filter(({ position: { x, z } }) => Math.abs(Math.hypot(x, z) - 0.1) < 0.02);
  const heights = below.map(({ position }) => position.y).sort((a, b) => b - a);
  return heights[Math.floor(heights.length / 10)] ?? 0;
}

/** Two seconds of circling, at the same height above whatever is there. A strand that is being sprayed goes on. */
function sprayOnto(state: Cream, from: Vec3): () => unknown {
  const y = 0.12 + surfaceHeight(state), circle = (t: number) => vec3(0.1 * Math.cos(2 * t), y, 0.1 * Math.sin(2 * t));
  const follow = (path: (t: number) => Vec3) => (t: number) => ({ colliders: TUB, nozzle: { position: path(t) } });
  const start = state.strands.at(-1)?.feed
    ? run(state, 2, follow((t) => addScaled(from, subtract(circle(0), from), t / 2))).state
    : state;
  const mesh = createCreamMesh(start);
  return () => run(start, 2, follow(circle), { watch: (state) => updateCreamMeshInto(mesh, state) });
}

function spraying(name: string, burst: number, budget = SETTLED + 1000): Comparison {
  const prepare = (): Contest => {
    const empty = createCream({ budget, breakingForce: Infinity }), [filled, from] = fillTub(empty, burst);
    const full = burst < Infinity ? run(filled, 3, { colliders: TUB }).state : filled;
    const note = () =>
      `${spheresOf(full).filter(({ stuck }) => stuck).length} stuck spheres; strands: ${full.strands.length}`;
    return { ours: sprayOnto(full, from), theirs: sprayOnto(empty, from), note };
  };
  return { name: `spraying onto 20,000 settled spheres ${name}`, peer: "an empty tub", atMost: 2, prepare };
}

export const comparisons: Comparison[] = [
  { name: "meshing 1,000 rings", peer: "three.js TubeGeometry", atLeast: 8, prepare: meshing },
  { name: "50 ropes of 40 spheres dropped in a pile, 2 s", peer: "Rapier ball joints", atLeast: 8, prepare: pile },
  spraying("in a thousand strands", 0.45),
  spraying("in two hundred strands", 2),
  spraying("in a dozen strands", 35),
  spraying("in the strand being sprayed", Infinity),
  spraying("in the strand being sprayed, at the budget", Infinity, SETTLED),
];
