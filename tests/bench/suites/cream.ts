import RAPIER from "@dimforge/rapier3d-compat";
// @ts-types="@types/three"
import { CatmullRomCurve3, TubeGeometry, Vector3 } from "three";
import { length, scale, subtract, vec3 } from "../../../_internal/vec3.ts";
import {
  buildStrandMesh,
  type Cream,
  type CreamCollider,
  createCream,
  createCreamMesh,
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

/** Sprays all over the tub, in bursts of about a hundred spheres, and lets it settle. */
function fillTub(state: Cream): Cream {
  for (let time = 0; state.nextSphere < SETTLED;) {
    const y = 0.1 + 0.13 * state.nextSphere / SETTLED;
    state = run(state, 2, (t) => {
      const position = vec3(0.42 * Math.sin(0.9 * (time + t)), y, 0.42 * Math.sin(0.557 * (time + t)));
      return { colliders: TUB, nozzle: { position, speed: 0.6, spraying: t < 1.95 } };
    }).state;
    time += 2;
  }
  return run(state, 3, { colliders: TUB }).state;
}

/** Two seconds of circling, at the same height above whatever is there. */
function sprayOnto(start: Cream): () => unknown {
  const mesh = createCreamMesh(start);
  const below = spheresOf(start).filter(({ position: { x, z } }) => Math.abs(Math.hypot(x, z) - 0.1) < 0.02);
  const heights = below.map(({ position }) => position.y).sort((a, b) => b - a);
  const y = 0.12 + (heights[Math.floor(heights.length / 10)] ?? 0);
  const script = (t: number) => ({
    colliders: TUB,
    nozzle: { position: vec3(0.1 * Math.cos(2 * t), y, 0.1 * Math.sin(2 * t)) },
  });
  return () => run(start, 2, script, { watch: (state) => updateCreamMeshInto(mesh, state) });
}

function spraying(): Contest {
  const empty = createCream({ budget: SETTLED + 1000 }), full = fillTub(empty);
  const note = () =>
    `${spheresOf(full).filter(({ stuck }) => stuck).length} stuck spheres in ${full.strands.length} strands`;
  return { ours: sprayOnto(full), theirs: sprayOnto(empty), note };
}

export const comparisons: Comparison[] = [
  { name: "meshing 1,000 rings", peer: "three.js TubeGeometry", atLeast: 8, prepare: meshing },
  { name: "50 ropes of 40 spheres dropped in a pile, 2 s", peer: "Rapier ball joints", atLeast: 8, prepare: pile },
  {
    name: "spraying onto 20,000 settled spheres, 2 s with the mesh",
    peer: "an empty tub",
    atMost: 2,
    prepare: spraying,
  },
];
