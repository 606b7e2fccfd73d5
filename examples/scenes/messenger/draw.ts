// Draws the park: a mast that broadcasts, and actors that hop around it. Those that listen wear an aerial.

import { type Camera, project } from "../../draw/camera.ts";
import { fillBackdrop, hex } from "../../draw/color.ts";
import { add, rotate, turn, vec3 } from "../../draw/math.ts";
import { drawModels, type Model } from "../../draw/render.ts";
import { box, capsule, cylinder, lathe, sphere } from "../../draw/shapes.ts";
import { drawText, labelSize } from "../../draw/text.ts";

export interface Actor {
  readonly id: number;
  /** Seconds that it has spent moving. */
  readonly clock: number;
  readonly isFrozen: boolean;
}

interface Park {
  readonly actors: readonly Actor[];
  readonly listeners: ReadonlySet<string | number>;
  /** The last broadcast, and its age in seconds. */
  readonly topic: string;
  readonly age: number;
}

const UP = vec3(0, 1, 0), MAST_TOP = vec3(0, 2.5, 0);
const TRACKS = [1.9, 3, 4.1], RIM = 5, WAVE_SECONDS = 0.7;
const COATS = [0xff6b5e, 0xffb13d, 0xf58ac4, 0x9b7bf2, 0xffd84d, 0xff8f4d].map(hex);
const ICE = hex(0x9fe0ff), LAMP = hex(0xffe27a);
const BODY = capsule(0.27, 0.22, 16), BALL = sphere(1, 10), AERIAL = cylinder(0.016, 0.36, 6);
const ICE_CUBE = box(0.8, 1, 0.8, 0.1), RING = lathe([[1, 0], [0.96, 0]], 64);

const SCENERY: Model[] = [
  {
    mesh: lathe([[RIM - 0.5, -0.55], [RIM, -0.2], [RIM, -0.06], [RIM - 0.06, 0], [RIM - 0.2, 0], [0, 0]], 64),
    color: hex(0x74b86a),
    gloss: 0,
    castsShadow: false,
  },
  ...TRACKS.map((radius): Model => {
    const mesh = lathe([[radius + 0.3, 0.01], [radius - 0.3, 0.01]], 64);
    return { mesh, color: hex(0xe6d5a8), gloss: 0, castsShadow: false };
  }),
  {
    mesh: lathe([[0.7, 0], [0.66, 0.16], [0.34, 0.26], [0.16, 0.9], [0.06, 2.4]], 20),
    color: hex(0xf2f4f8),
    gloss: 0.6,
  },
];

function actorModels({ id, clock, isFrozen }: Actor, count: number, listens: boolean): Model[] {
  // Each paces its own stretch of a track, so that none walks through a frozen one.
  const radius = TRACKS[id % TRACKS.length];
  const stretch = Math.max(0, Math.PI / Math.ceil(count / TRACKS.length) - 0.5 / radius);
  const phase = 1.1 * clock + 2.4 * id, angle = 2 * Math.PI * id / count + stretch * Math.sin(phase);
  const hop = 0.45 * Math.abs(Math.sin(5 * clock + 1.7 * id));
  const center = vec3(radius * Math.sin(angle), 0.4 + hop, radius * Math.cos(angle));
  const rotation = turn(UP, angle + 1.2 * Math.tanh(3 * Math.cos(phase)));
  const coat = COATS[(id + Math.floor(id / 6)) % COATS.length];
  const at = (x: number, y: number, z: number, scale = 1): Model["pose"] => {
    return { position: add(center, rotate(rotation, vec3(x, y, z))), rotation, scale };
  };
  const models: Model[] = [{
    mesh: BODY,
    pose: at(0, 0, 0),
    color: isFrozen ? hex(0x3f8fe8) : coat,
    gloss: 0.5,
  }];
  for (const side of [-1, 1]) {
    models.push({ mesh: BALL, pose: at(0.105 * side, 0.14, 0.21, 0.085) });
    models.push({ mesh: BALL, pose: at(0.105 * side, 0.14, 0.275, 0.042), color: hex(0x14161f) });
  }
  if (listens) {
    models.push({ mesh: AERIAL, pose: at(0, 0.55, 0), color: hex(0x343a4a) });
    models.push({ mesh: BALL, pose: at(0, 0.76, 0, 0.075), color: LAMP, glow: LAMP });
  }
  if (isFrozen) {
    models.push({ mesh: ICE_CUBE, pose: at(0, 0.04, 0), color: ICE, glow: hex(0x2a6c9c), gloss: 0.9, opacity: 0.5 });
  }
  return models;
}

export function drawPark(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { actors, listeners, topic, age }: Park,
): void {
  const signal = topic === "Pause" ? ICE : LAMP, spread = age / WAVE_SECONDS;
  const models = [
    ...SCENERY,
    { mesh: BALL, pose: { position: MAST_TOP, scale: 0.2 }, color: signal, glow: signal },
    ...actors.flatMap((actor) => actorModels(actor, actors.length, listeners.has(actor.id))),
  ];
  for (const share of [spread, spread - 0.18, spread - 0.36].filter((share) => share > 0 && share < 1)) {
    const pose = { position: vec3(0, MAST_TOP.y * (1 - 0.7 * share), 0), scale: RIM * share };
    models.push({ mesh: RING, pose, color: signal, glow: signal, opacity: 0.8 * (1 - share), doubleSided: true });
  }
  fillBackdrop(context, "#24345c", "#56709f");
  drawModels(context, camera, models);

  const size = labelSize(context), top = project(camera, add(MAST_TOP, vec3(0, 0.45, 0)));
  if (top && age < Infinity) {
    drawText(context, `"${topic}"`, top.x, top.y, { size: 1.7 * size, align: "center", bold: true, halo: "#24345c" });
  }
  const frozen = actors.filter(({ isFrozen }) => isFrozen).length;
  drawText(context, `${listeners.size} of ${actors.length} subscribe, and wear an aerial`, 1.5 * size, 2.5 * size, {
    size,
  });
  drawText(context, `${frozen} paused`, 1.5 * size, 4.4 * size, { size, color: "#9fe0ff" });
}
