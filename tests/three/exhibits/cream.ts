import { createCream, stepCream } from "../../../cream/mod.ts";
import { createCreamObject, createStrandObject } from "../../../cream/three.ts";
import type { Exhibits } from "../exhibit.ts";

const plate = (x: number, angle: number) => [
  {
    type: "box",
    id: "plate",
    center: { x: 0, y: 0, z: 0 },
    size: { x: 7, y: 0.2, z: 7 },
    pose: { position: { x, y: 0.1, z: 0 }, rotation: { x: 0, y: Math.sin(angle / 2), z: 0, w: Math.cos(angle / 2) } },
  } as const,
];

function pipeRing() {
  let cream = createCream({ radius: 0.3, budget: 200, gravity: { x: 0, y: -40, z: 0 } });
  for (let frame = 0; frame < 240; frame++) {
    const position = { x: 2.5 * Math.cos(frame / 25), y: 1.2, z: 1.5 * Math.sin(frame / 25) };
    const nozzle = { position, speed: 1, color: { r: 1, g: 0.6, b: 0.7 }, spraying: frame < 120 };
    cream = stepCream(cream, { dt: 1 / 60, nozzle, colliders: plate(0, 0) }).state;
  }
  return cream;
}

let ring: ReturnType<typeof pipeRing> | undefined;

export const exhibits: Exhibits = {
  "cream that rides on a plate": {
    show(three) {
      const cream = ring ??= pipeRing(), object = createCreamObject(three, cream);
      const change = () => object.update(stepCream(cream, { dt: 1, colliders: plate(1, 1) }).state);
      return { object, idle: () => object.update(cream), change };
    },
    // Only the joints' matrices.
    uploadShare: 0.1,
  },
  "cream that grows": {
    show(three) {
      const cream = ring ??= pipeRing(), object = createCreamObject(three, cream);
      const nozzle = { position: { x: 0, y: 3, z: 0 }, speed: 3, color: { r: 0.2, g: 0.5, b: 1 } };
      const change = () => object.update(stepCream(cream, { dt: 0.6, nozzle, colliders: plate(0, 0) }).state);
      return { object, idle: () => object.update(cream), change };
    },
    uploadShare: 0.25,
  },
  "a strand": {
    show(three) {
      const points = (lift: number) => [-4, 0.4, 0, -2, 1.5, 1, 0, 0.4, 2, 2, 1.5, 0, 4, lift, 1];
      const object = createStrandObject(three, points(0.4), { radius: 0.35, subdivisions: 12, twist: 1 });
      return { object, idle: () => object.update(points(0.4)), change: () => object.update(points(2.5)) };
    },
    uploadShare: 0.7,
  },
};
