import type * as Kit from "../../../mod.ts";
import type { Cream, CreamCollider, CreamInput, LiveCreamMesh } from "../../../mod.ts";
import type { Saves } from "../saves.ts";

type Script = (time: number) => Omit<CreamInput, "dt">;

const STYLE = { starPoints: 2, subdivisions: 1 };
const PINK = { r: 1, g: 0.5, b: 0.75 };
const vector = (x: number, y: number, z: number) => ({ x, y, z });

const TABLE: CreamCollider[] = [
  { type: "plane" },
  { type: "sphere", center: vector(0.03, 0, 0), radius: 0.03 },
  { type: "box", center: vector(0.2, 0, 0), size: vector(0.1, 0.04, 0.1) },
];

/** Steps from `start` to `end`, in frames of 1/60 s. */
function run(kit: typeof Kit, state: Cream, start: number, end: number, script: Script) {
  const events = [];
  for (let frame = start + 1; frame <= end; frame++) {
    const stepped = kit.stepCream(state, { dt: 1 / 60, ...script(frame / 60) });
    events.push(...stepped.events);
    state = stepped.state;
  }
  return { state, events };
}

function observe(kit: typeof Kit, { state, events }: ReturnType<typeof run>) {
  const strands = state.strands.map((strand) => {
    const spheres = kit.getCreamSpheres(strand).map(({ id, position: p, velocity: v, stuck }) =>
      [id, p.x, p.y, p.z, v.x, v.y, v.z, Number(stuck)].map(Math.fround)
    );
    return { id: strand.id, color: strand.color, resting: strand.resting, spheres: Float32Array.from(spheres.flat()) };
  });
  const { positions, colors } = kit.buildCreamMesh(state, STYLE);
  return { events, strands, nextSphere: state.nextSphere, positions, colors };
}

function rope(kit: typeof Kit, options: Kit.CreamOptions): Cream {
  const points = Array.from({ length: 16 }, (_, i) => vector(0.08 * i, 2 - 0.06 * i, 0.001 * i * i));
  return kit.addCreamStrand(kit.createCream({ radius: 0.03, stickiness: 0, ...options }), points);
}

/** The state two frames before something happens. */
function shortlyBefore(kit: typeof Kit, start: Cream, script: Script, happens: (state: Cream) => boolean): Cream {
  const states = [start];
  while (!happens(states.at(-1)!) && states.length < 600) states.push(run(kit, states.at(-1)!, 0, 1, script).state);
  return states.at(-3)!;
}

const onFloor: Script = () => ({ colliders: [{ type: "plane" }] });
const pinned: Script = () => ({ pins: [{ sphere: 0, position: vector(0, 2, 0) }] });
const twoCans: Script = (time) => ({
  colliders: TABLE,
  nozzle: [{ position: vector(0, 0.13, 0) }, { position: vector(0.1 + 0.1 * time, 0.08, 0), color: PINK }],
});
const dollop: Script = (time) => ({ colliders: TABLE, nozzle: { position: vector(0, 0.15, 0), spraying: time < 2.2 } });
const empty = (kit: typeof Kit) => kit.createCream({ budget: 80 });

// Cream promises no bits, and coiling magnifies a rounding error, so the runs are short.
const tolerance = 1e-5;

export const saves: Saves = {
  "swinging-rope": {
    play: (kit) => run(kit, rope(kit, {}), 0, 20, pinned).state,
    resume: (kit, state: Cream) => observe(kit, run(kit, state, 20, 140, pinned)),
    tolerance,
  },
  "whipping-rope": {
    play(kit) {
      const points = Array.from({ length: 30 }, (_, i) => vector(i / 10, 2, 0));
      return run(kit, kit.addCreamStrand(kit.createCream({ radius: 0.03, stickiness: 0 }), points), 0, 20, pinned)
        .state;
    },
    resume: (kit, state: Cream) => observe(kit, run(kit, state, 20, 200, pinned)),
    tolerance,
  },
  "rope-about-to-break": {
    play: (kit) => shortlyBefore(kit, rope(kit, { breakingForce: 9 }), pinned, ({ strands }) => strands.length > 1),
    resume: (kit, state: Cream) => observe(kit, run(kit, state, 0, 20, pinned)),
    tolerance,
  },
  "rope-about-to-rest": {
    play: (kit) => shortlyBefore(kit, rope(kit, { drag: 8 }), onFloor, ({ strands }) => strands[0].resting),
    resume: (kit, state: Cream) => [1, 2].map((frames) => observe(kit, run(kit, state, 0, frames, onFloor))),
    tolerance,
  },
  "nozzles-in-mid-spray": {
    play: (kit) => run(kit, empty(kit), 0, 55, twoCans).state,
    resume: (kit, state: Cream) => observe(kit, run(kit, state, 55, 85, twoCans)),
    tolerance,
  },
  "settled-pile": {
    play: (kit) => run(kit, empty(kit), 0, 300, dollop).state,
    resume(kit, state: Cream) {
      const region = { type: "sphere", center: vector(0, 0.08, 0), radius: 0.03 } as const;
      const stirred = kit.releaseCream(state, { region, velocity: vector(0.2, 0.5, 0), duration: 0.1 });
      return [state, stirred].map((start) => observe(kit, run(kit, start, 300, 315, dollop)));
    },
    tolerance,
  },
  "live-mesh": {
    play(kit) {
      const { state } = run(kit, kit.createCream({ budget: 30 }), 0, 50, dollop);
      return { state, mesh: kit.createCreamMesh(state, STYLE) };
    },
    resume(kit, saved: { state: Cream; mesh: LiveCreamMesh }) {
      const { state } = run(kit, saved.state, 50, 60, dollop);
      const mesh = kit.updateCreamMeshInto(structuredClone(saved.mesh), state);
      return [mesh.positions, mesh.normals, mesh.uvs, mesh.colors, mesh.indices, mesh.vertexCount, mesh.indexCount];
    },
    tolerance,
  },
};
