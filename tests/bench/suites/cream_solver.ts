import RAPIER from "@dimforge/rapier3d-compat";
import { addScaled, length, scale, subtract, vec3 } from "../../../_internal/vec3.ts";
import {
  type Cream,
  type CreamSphere,
  createCream,
  getCreamSpheres,
  releaseCream,
  type Vec3,
} from "../../../cream/mod.ts";
import { FLOOR, ROPE, ropesToDrop, run, segmentLengths, worldOfRopes } from "../../cream/worlds.ts";
import type { Comparison, Contest } from "../comparison.ts";

/** The fall, the impact and the pile, before either side has put anything to sleep. */
const PILE_SECONDS = 2;
/** Released cream is all loose for this long, and then begins to stick again. */
const LOOSE_SECONDS = 0.5;

function dropInRapier(ropes: Vec3[][], watch?: (bodies: RAPIER.RigidBody[][]) => void): void {
  const world = new RAPIER.World(vec3(0, -9.81, 0));
  world.createCollider(RAPIER.ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0));
  const bodies = ropes.map((points) => {
    const rope = points.map(({ x, y, z }) =>
      world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y, z))
    );
    rope.forEach((body, i) => {
      world.createCollider(RAPIER.ColliderDesc.ball(ROPE.radius), body);
      if (i === 0) return;
      const half = scale(subtract(points[i], points[i - 1]), 0.5);
      const joint = RAPIER.JointData.spherical(half, scale(half, -1));
      world.createImpulseJoint(joint, rope[i - 1], body, true).setContactsEnabled(false);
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

/** 5,000 spheres of cream, piped to and fro over most of a square metre in strands of 2 s, and left to stick. */
function pipeHeap(): Cream {
  const position = (t: number) => vec3(0.42 * Math.sin(0.9 * t), 0.1 + 0.0003 * t, 0.42 * Math.sin(0.557 * t));
  const nozzle = (t: number) => ({ position: position(t), speed: 0.6, spraying: t % 2 < 1.95 });
  const { state } = run(createCream(), 105, (t) => ({ colliders: FLOOR, nozzle: nozzle(t) }));
  return run(state, 3, { colliders: FLOOR }).state;
}

/** Moves two points of a list toward a distance, by a share of what they miss it by. */
function relax(x: Float64Array, a: number, b: number, rest: number, stiffness: number): void {
  const dx = x[b] - x[a], dy = x[b + 1] - x[a + 1], dz = x[b + 2] - x[a + 2];
  const share = stiffness * (0.5 - 0.5 * rest / Math.sqrt(dx * dx + dy * dy + dz * dz));
  for (let at = a, sign = share; at <= b; at += b - a, sign = -sign) {
    x[at] += sign * dx;
    x[at + 1] += sign * dy;
    x[at + 2] += sign * dz;
  }
}

/**
 * The usual Verlet rope, at as many substeps: links, springs across them for bending, and a floor. Its ropes pass
 * through each other, so it is a yardstick and no rival. Rapier takes seconds for a frame of this size.
 */
function dropVerletRope(
  spheres: readonly CreamSphere[],
  { spacing, radius, substeps }: Cream["settings"],
): Float64Array {
  const h = 1 / (60 * substeps), fall = 9.81 * h * h;
  const at = (time: number) =>
    spheres.flatMap(({ position, velocity }) => Object.values(addScaled(position, velocity, time)));
  const x = new Float64Array(at(0)), before = new Float64Array(at(-h));
  for (let substep = 0; substep < LOOSE_SECONDS / h; substep++) {
    for (let i = 0; i < x.length; i++) {
      const now = x[i];
      x[i] += now - before[i];
      before[i] = now;
    }
    for (let i = 6; i < x.length; i += 3) relax(x, i - 6, i, 2 * spacing, 0.01);
    for (let i = 3; i < x.length; i += 3) relax(x, i - 3, i, spacing, 1);
    for (let i = 1; i < x.length; i += 3) x[i] = Math.max(x[i] - fall, radius);
  }
  return x;
}

function releasing(name: string, atMost: number, velocity: (position: Vec3) => Vec3): Comparison {
  const prepare = (): Contest => {
    const released = releaseCream(pipeHeap(), { velocity, duration: LOOSE_SECONDS });
    const ropes = released.strands.map(getCreamSpheres);
    return {
      ours: () => run(released, LOOSE_SECONDS, { colliders: FLOOR }),
      theirs: () => ropes.map((spheres) => dropVerletRope(spheres, released.settings)),
      note: () => `${ropes.flat().length} spheres in ${ropes.length} strands`,
    };
  };
  return {
    name: `30 frames after releasing 5,000 spheres ${name}`,
    peer: "Verlet ropes with no contacts",
    atMost,
    prepare,
  };
}

// The bounds for a release are half the ratios that the first release had.
export const comparisons: Comparison[] = [
  { name: "50 ropes of 40 spheres dropped in a pile, 2 s", peer: "Rapier ball joints", atLeast: 8, prepare: pile },
  releasing("where they lie", 1.85, () => vec3(0, 0, 0)),
  releasing("with a throw", 1.3, ({ x }) => vec3(0, 2 + 2 * x, 0)),
];
