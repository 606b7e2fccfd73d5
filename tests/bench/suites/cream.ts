// @ts-types="@types/three"
import { BufferAttribute, BufferGeometry, CatmullRomCurve3, TubeGeometry, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";
import { addScaled, scale, subtract, vec3 } from "../../../_internal/vec3.ts";
import {
  buildCollisionMesh,
  buildStrandMesh,
  type Cream,
  type CreamCollider,
  createCream,
  createCreamMesh,
  stepCream,
  updateCreamMeshInto,
  type Vec3,
} from "../../../cream/mod.ts";
import { aboutY, ball } from "../../cream/models.ts";
import { FLOOR, run, spheresOf } from "../../cream/worlds.ts";
import type { Comparison, Contest } from "../comparison.ts";

function meshing(): Contest {
  const points = Array.from({ length: 334 }, (_, i) => new Vector3(Math.cos(i / 5), i / 100, Math.sin(i / 5)));
  const ours = () => buildStrandMesh(points, { radius: 0.05, subdivisions: 3 });
  const theirs = () => new TubeGeometry(new CatmullRomCurve3(points), 999, 0.05, 10);
  const note = () => `${ours().indices.length / 3} triangles against ${theirs().index!.count / 3}`;
  return { ours, theirs, note };
}

const TUB: CreamCollider[] = [
  { type: "plane" },
  ...[vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)]
    .map((normal): CreamCollider => ({ type: "plane", normal, point: scale(normal, -0.5) })),
];
const SETTLED = 20_000;

/** Sprays all over the tub, in bursts of so many seconds, and returns the state and where the nozzle has got to. */
function fillTub(state: Cream, burst: number, colliders = TUB, count = SETTLED): [Cream, Vec3] {
  let position = vec3(0, 0, 0);
  for (let frame = 0; state.nextSphere < count; frame++) {
    const time = frame / 60, y = 0.1 + 0.13 * state.nextSphere / SETTLED;
    position = vec3(0.42 * Math.sin(0.9 * time), y, 0.42 * Math.sin(0.557 * time));
    const nozzle = { position, speed: 0.6, spraying: (time + 0.05) % burst >= 0.05 };
    state = stepCream(state, { dt: 1 / 60, colliders, nozzle }).state;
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

/** 100,352 triangles. */
const BALL_SIDES = 224;

function toGeometry({ positions, indices }: ReturnType<typeof ball>): BufferGeometry {
  return new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices.slice(), 1));
}

/** Three seconds of a spiral over the top of a ball, which keeps the cream landing on the ball itself. */
function pipingOnBall(): Contest {
  const pipe = (collider: CreamCollider) => {
    const position = (t: number) => vec3(0.022 * t * Math.cos(5 * t), 0.15, 0.022 * t * Math.sin(5 * t));
    const colliders = [collider];
    return () => run(createCream(), 3, (t) => ({ colliders, nozzle: { position: position(t) } }));
  };
  const mesh = buildCollisionMesh(ball(0.1, BALL_SIDES));
  return { ours: pipe({ type: "mesh", mesh }), theirs: pipe({ type: "sphere", center: vec3(0, 0, 0), radius: 0.1 }) };
}

function building(sides: number): Contest {
  const triangles = ball(0.1, sides);
  return { ours: () => buildCollisionMesh(triangles), theirs: () => new MeshBVH(toGeometry(triangles) as never) };
}

/** A second of frames, each a step and an update of the mesh, with or without a nozzle at work. */
function turning(name: string, burst: number, isPiping: boolean): Comparison {
  const prepare = (): Contest => {
    const table = (
      angle: number,
    ) => [{ ...FLOOR[0], id: "table", pose: { position: vec3(0, 0, 0), rotation: aboutY(angle) } }];
    const [filled] = fillTub(createCream({ budget: SETTLED + 1000, breakingForce: Infinity }), burst, table(0));
    const start = run(filled, 3, { colliders: table(0) }).state, position = vec3(0.1, 0.12 + surfaceHeight(start), 0);
    const nozzle = isPiping ? { position } : undefined;
    const frames = (rate: number) => {
      const mesh = createCreamMesh(start, { skinned: true }),
        watch = (state: Cream) => updateCreamMeshInto(mesh, state);
      return () => run(start, 1, (t) => ({ colliders: table(rate * t), nozzle }), { watch });
    };
    const note = () =>
      `${start.strands.filter(({ carrier }) => carrier === 1).length} of ${start.strands.length} strands ride`;
    return { ours: frames(1), theirs: frames(0), note };
  };
  return { name: `20,000 spheres on a turning table, ${name}`, peer: "the table at rest", atMost: 2, prepare };
}

export const comparisons: Comparison[] = [
  { name: "meshing 1,000 rings", peer: "three.js TubeGeometry", atLeast: 8, prepare: meshing },
  spraying("in a thousand strands", 0.45),
  spraying("in two hundred strands", 2),
  spraying("in a dozen strands", 35),
  spraying("in the strand being sprayed", Infinity),
  spraying("in the strand being sprayed, at the budget", Infinity, SETTLED),
  { name: "piping onto a ball of 100,000 triangles", peer: "a sphere collider", atMost: 5, prepare: pipingOnBall },
  {
    name: "a collision mesh of 100,000 triangles",
    peer: "three-mesh-bvh",
    atLeast: 1,
    prepare: () => building(BALL_SIDES),
  },
  { name: "a collision mesh of a million triangles", peer: "three-mesh-bvh", atLeast: 1, prepare: () => building(708) },
  turning("in two hundred strands", 2, false),
  turning("in a thousand strands", 0.45, false),
  turning("while piping", 2, true),
];
