import RAPIER from "@dimforge/rapier3d-compat";
import { length, scale, subtract, vec3 } from "../../../_internal/vec3.ts";
import { type Cream, createCream, getCreamSpheres, releaseCream, type Vec3 } from "../../../cream/mod.ts";
import { FLOOR, ROPE, ropesToDrop, run, segmentLengths, worldOfRopes } from "../../cream/worlds.ts";
import type { Comparison, Contest } from "../comparison.ts";

/** The fall, the impact and the pile, before either side has put anything to sleep. */
const PILE_SECONDS = 2;
/** Released cream is all loose for this long, and then begins to stick again. */
const LOOSE_SECONDS = 0.5;

/** A floor, and on it a chain of balls for each list of points. */
function buildInRapier(ropes: Vec3[][], radius: number): { world: RAPIER.World; bodies: RAPIER.RigidBody[][] } {
  const world = new RAPIER.World(vec3(0, -9.81, 0));
  world.createCollider(RAPIER.ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0));
  const bodies = ropes.map((points) => {
    const rope = points.map(({ x, y, z }) =>
      world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y, z))
    );
    rope.forEach((body, i) => {
      world.createCollider(RAPIER.ColliderDesc.ball(radius), body);
      if (i === 0) return;
      const half = scale(subtract(points[i], points[i - 1]), 0.5);
      const joint = RAPIER.JointData.spherical(half, scale(half, -1));
      world.createImpulseJoint(joint, rope[i - 1], body, true).setContactsEnabled(false);
    });
    return rope;
  });
  return { world, bodies };
}

function dropInRapier(ropes: Vec3[][], watch?: (bodies: RAPIER.RigidBody[][]) => void): void {
  const { world, bodies } = buildInRapier(ropes, ROPE.radius);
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

/** 5,000 spheres of cream, piped to and fro over most of a square metre in strands of 2 s, and left to stick. */
function pipeHeap(): Cream {
  const position = (t: number) => vec3(0.42 * Math.sin(0.9 * t), 0.1 + 0.0003 * t, 0.42 * Math.sin(0.557 * t));
  const nozzle = (t: number) => ({ position: position(t), speed: 0.6, spraying: t % 2 < 1.95 });
  const { state } = run(createCream(), 105, (t) => ({ colliders: FLOOR, nozzle: nozzle(t) }));
  return run(state, 3, { colliders: FLOOR }).state;
}

/** Rapier starts from a snapshot, which takes a small share of its time to restore. */
async function releasing(kick: (position: Vec3) => Vec3): Promise<Contest> {
  await RAPIER.init();
  const released = releaseCream(pipeHeap(), { velocity: kick, duration: LOOSE_SECONDS });
  const ropes = released.strands.map((strand) => getCreamSpheres(strand).map(({ position }) => position));
  // Cream sinks into cream by a quarter of its width, so balls of its full radius would burst apart.
  const { world, bodies } = buildInRapier(ropes, 0.75 * released.settings.radius);
  for (const body of bodies.flat()) body.setLinvel(kick(body.translation()), true);
  const snapshot = world.takeSnapshot();
  world.free();
  const theirs = () => {
    const world = RAPIER.World.restoreSnapshot(snapshot);
    for (let frame = 0; frame < 60 * LOOSE_SECONDS; frame++) world.step();
    world.free();
  };
  const note = () => `${ropes.flat().length} spheres in ${ropes.length} strands`;
  return { ours: () => run(released, LOOSE_SECONDS, { colliders: FLOOR }), theirs, note };
}

const peer = "Rapier ball joints";

export const comparisons: Comparison[] = [
  { name: "50 ropes of 40 spheres dropped in a pile, 2 s", peer, atLeast: 8, prepare: pile },
  {
    name: "30 frames after releasing 5,000 spheres where they lie",
    peer,
    prepare: () => releasing(() => vec3(0, 0, 0)),
  },
  {
    name: "30 frames after releasing 5,000 spheres with a throw",
    peer,
    prepare: () => releasing(({ x }) => vec3(0, 2 + 2 * x, 0)),
  },
];
