// Draws the kitchen, with the controller beside it.

import type { LiveCreamMesh } from "../../../cream/mod.ts";
import { buildBatch, packLooks, type Pose } from "../../../tint/mod.ts";
import { type Camera, orbitCamera, project, type Rect } from "../../draw/camera.ts";
import { fillBackdrop, hex, toLinear } from "../../draw/color.ts";
import { addScaled, attach, clamp, rotate, subtract, turn, vec3 } from "../../draw/math.ts";
import { drawModels, type Model } from "../../draw/render.ts";
import { box, cylinder, lathe, sphere } from "../../draw/shapes.ts";
import { drawText, labelSize } from "../../draw/text.ts";
import type { Frame } from "../../scene.ts";
import { meshInUse } from "../cream/live_mesh.ts";
import { drawFighter } from "../midi/draw_fighter.ts";
import type { Fighter } from "../midi/fighter.ts";
import { GRID_Y, PITCH, placeFighter } from "../midi/fighter_layout.ts";
import { batchToModel } from "../props/model.ts";
import { FLAVORS, FLOOR, FOOD_RADIUS, isFull, type Kitchen, nozzleOf, TABLE, type Thing } from "./world.ts";

const ROW_NAMES = ["vanilla", "berry", "sweets", "rings"];
const PALETTE = [0xe8322e, 0xff9a1f, 0xffd83d, 0x6fcf45, 0x35b4f0, 0xb267e8].map(hex)
  .map(({ r, g, b }) => ({ r: toLinear(r), g: toLinear(g), b: toLinear(b) }));
const WRAPPERS = [0x5ec4c0, 0xf4c84a, 0xf0736a, 0x9a8ae6].map(hex), WOOD = hex(0xc08a55), X_AXIS = vec3(1, 0, 0);

const RING = lathe(
  Array.from(
    { length: 9 },
    (_, i) => [0.018 + 0.009 * Math.sin(i * Math.PI / 4), -0.009 * Math.cos(i * Math.PI / 4) - 0.006],
  ),
  14,
);
const SWEET = sphere(FOOD_RADIUS, 14);
const SPONGE = lathe([[0.044, 0.005], [0.055, 0.016], [0.054, 0.026], [0.044, 0.033], [0, 0.035]], 20);
const CAN = lathe([[0.008, 0], [0.012, 0.03], [0.012, 0.03], [0.027, 0.04], [0.03, 0.05], [0.03, 0.17], [0, 0.17]], 18);
const CAN_LABEL = cylinder(0.031, 0.08, 18);

/** A paper case, pleated by pushing every other rib outward. */
function wrapperMesh(): Model["mesh"] {
  const ribs = 40, mesh = lathe([[0, -0.035], [0.036, -0.035], [0.036, -0.035], [0.051, 0.012]], ribs);
  for (let i = 0; i < mesh.positions.length / 3; i++) {
    const isOut = i % (ribs + 1) % 2 === 1;
    for (const axis of [0, 2]) mesh.positions[3 * i + axis] *= isOut ? 1.06 : 1;
    if (isOut) mesh.normals[3 * i + 1] += 0.6;
  }
  return mesh;
}
const WRAPPER = wrapperMesh();

const RUG: Model = { mesh: lathe([[0.55, FLOOR], [0, FLOOR]], 48), color: hex(0x3f7078), gloss: 0, castsShadow: false };
const TABLE_PARTS: Model[] = [
  {
    mesh: box(TABLE.x, TABLE.y, TABLE.z, 0.008),
    pose: { position: vec3(0, -TABLE.y / 2, 0) },
    color: WOOD,
    gloss: 0.35,
  },
  ...[-1, 1].flatMap((x) =>
    [-1, 1].map((z): Model => ({
      mesh: lathe([[0, FLOOR], [0.012, FLOOR], [0.02, -TABLE.y]], 10),
      pose: { position: vec3(x * (TABLE.x / 2 - 0.05), 0, z * (TABLE.z / 2 - 0.05)) },
      color: WOOD,
    }))
  ),
];

/** Where the room and the controller go: side by side, or one above the other. */
export function layOut(width: number, height: number): { room: Rect; device: Rect } {
  if (width > 1.3 * height) {
    const side = Math.min(0.27 * width, 0.55 * height);
    const device = { x: 0.98 * width - side, y: 0.96 * height - side, width: side, height: side };
    return { room: { x: 0, y: 0, width: Math.round(width - 1.15 * side), height }, device };
  }
  const side = Math.min(0.48 * height, 0.65 * width);
  const device = { x: (width - side) / 2, y: 0.98 * height - side, width: side, height: side };
  return { room: { x: 0, y: 0, width, height: Math.round(height - side) }, device };
}

/** The table turns over about its middle, and lands on its top. */
function tablePose(age = 0): Required<Omit<Pose, "scale">> {
  const share = clamp(age / 0.75), middle = vec3(0, FLOOR / 2, 0), rotation = turn(X_AXIS, -Math.PI * share);
  const position = subtract(middle, rotate(rotation, middle));
  return { position: { ...position, y: position.y + 0.08 * Math.sin(Math.PI * share) }, rotation };
}

/** A camera over the whole canvas, with the view that would fill `room`. */
function aim({ orbit, viewport }: Camera, room: Rect): Camera {
  const camera = orbitCamera(orbit, room), metresAPixel = orbit.distance / camera.focalLength;
  const across = addScaled(camera.position, camera.right, (viewport.width - room.width) / 2 * metresAPixel);
  return {
    ...camera,
    viewport,
    position: addScaled(across, camera.up, (room.height - viewport.height) / 2 * metresAPixel),
  };
}

const poseOf = ({ position, tumble }: Thing): Pose => ({ position, rotation: turn(vec3(-1, 0, 0.4), tumble) });

function modelsOf(kitchen: Kitchen, mesh: LiveCreamMesh): Model[] {
  const cream = meshInUse(mesh, kitchen.cream), table = tablePose(kitchen.flipAge);
  const food = buildBatch(kitchen.food.map((item) => {
    return { mesh: item.pad.row === 2 ? SWEET : RING, ...poseOf(item), look: { tint: item.tint } };
  }));
  return [
    RUG,
    ...TABLE_PARTS.map((part) => ({ ...part, pose: attach(table, part.pose!) })),
    ...kitchen.cakes.flatMap((cake, i): Model[] => [
      { mesh: WRAPPER, pose: poseOf(cake), color: WRAPPERS[i], gloss: 0.1 },
      { mesh: SPONGE, pose: poseOf(cake), color: hex(i % 2 ? 0x6a3d26 : 0xe0a552), gloss: 0.1, softness: 0.3 },
    ]),
    ...kitchen.cans.flatMap(({ row, lowered }, column): Model[] => {
      const pose = { position: nozzleOf(kitchen, column), rotation: turn(vec3(-0.5, 0, -1), 0.3) };
      return lowered === 0 ? [] : [
        { mesh: CAN, pose, color: hex(0xd4d9e2), gloss: 0.8 },
        {
          mesh: CAN_LABEL,
          pose: attach(pose, { position: vec3(0, 0.11, 0) }),
          color: row ? hex(0xe8487a) : FLAVORS[0],
        },
      ];
    }),
    { mesh: cream, colors: cream.colors, gloss: 0.35, softness: 0.7 },
    { ...batchToModel(food, packLooks(food.looks).bytes, { palette: PALETTE }), gloss: 0.7 },
  ];
}

export function drawKitchen(
  context: CanvasRenderingContext2D,
  { width, height, camera }: Omit<Frame, "values">,
  { kitchen, mesh, fighter }: { kitchen: Kitchen; mesh: LiveCreamMesh; fighter: Fighter },
): void {
  const { room, device } = layOut(width, height), { x, y, unit } = placeFighter(device);
  fillBackdrop(context, "#3c6470", "#16262e");
  const view = aim(camera, room);
  drawModels(context, view, modelsOf(kitchen, mesh), { occlusion: 0.03 });
  kitchen.cans.forEach((can, column) => {
    const at = can.held.length > 0 && isFull(can) && project(view, kitchen.cakes[column].position);
    if (at) drawText(context, "full", at.x, at.y, { size: labelSize(context), align: "center", halo: "#16262e" });
  });
  drawFighter(context, fighter, device);
  const size = Math.min(labelSize(context), 0.12 * unit);
  ROW_NAMES.forEach((name, row) => {
    const baseline = y + unit * (GRID_Y + (1.5 - row) * PITCH) + size / 2;
    drawText(context, name, x - 1.07 * unit, baseline, { size, align: "right", halo: "#16262e" });
  });
}
