// Runs in a page: draws each sample in software and then on the GPU, and measures how far the pictures differ.

import { orbitCamera } from "../../examples/draw/camera.ts";
import { fillBackdrop, hex } from "../../examples/draw/color.ts";
import { getGpu, startGpu } from "../../examples/draw/gpu.ts";
import { randomAt, turn, vec3 } from "../../examples/draw/math.ts";
import { drawModels, type Lighting, type Model } from "../../examples/draw/render.ts";
import { box, plane, sphere } from "../../examples/draw/shapes.ts";
import { drawStarlight } from "../../examples/draw/starlight.ts";

const SIZE = 200, orbit = { distance: 7, yaw: 0.4, pitch: 0.6 };
const camera = orbitCamera(orbit, { x: 0, y: 0, width: SIZE, height: SIZE });
const randoms = (length: number, key: number) => Float32Array.from({ length }, (_, i) => randomAt(key, i));
const ball = sphere(1), count = ball.positions.length / 3;
const floor: Model = { mesh: plane(99, 99), pose: { position: vec3(0, -1, 0) }, castsShadow: false };
const texture = { width: 2, height: 2, data: Uint8ClampedArray.from(randoms(16, 1), (share) => 255 * share) };
const tilted = { position: vec3(0, 0, 0), rotation: turn(vec3(1, 0, 0.3), 2.9) };

const models = (list: Model[], lighting?: Lighting) => (context: CanvasRenderingContext2D) =>
  drawModels(context, camera, list, lighting);

const SAMPLES: Record<string, (context: CanvasRenderingContext2D) => void> = {
  shadow: models([floor, { mesh: ball, color: hex(0xff8844), gloss: 0.9 }]),
  occlusion: models([floor, { mesh: box(2, 2, 2, 0.2), softness: 1 }], { occlusion: 1, shadows: false }),
  vertexColors: models([{ mesh: ball, colors: randoms(3 * count, 2), glow: randoms(3 * count, 3) }]),
  texture: models([{ mesh: box(2, 2, 2), texture }]),
  mirror: models([floor, { mesh: box(1, 1, 1, 0.2), pose: { ...tilted, scale: vec3(-3, 1, 2) } }]),
  backs: models([{ mesh: plane(3, 3), pose: tilted, doubleSided: true }, { mesh: plane(9, 9), pose: tilted }]),
  clear: models([{ mesh: sphere(1.6), opacity: 0.5, doubleSided: true }, { mesh: ball, color: hex(0xff0000) }]),
  fade: models([floor], { fade: [6, 10] }),
  viewport: (context) => drawModels(context, orbitCamera(orbit, { x: 90, y: 20, width: 100, height: 70 }), [floor]),
  // In the second picture the static mesh comes from the GPU's own copy, and the other has changed in place.
  staticAmongChanging(context) {
    const changing = box(1, 1, 1), list = [floor, { mesh: ball, isStatic: true }, { mesh: changing }];
    drawModels(context, camera, list);
    changing.positions.forEach((value, i) => changing.positions[i] = i % 3 === 0 ? value + 1.6 : value);
    drawModels(context, camera, list);
  },
  starlight(context) {
    const positions = randoms(9000, 4).map((share, i) => share * (i % 3 + 1) - 1);
    drawStarlight(context, camera, { positions, colors: randoms(9000, 5) });
  },
};

function paint(draw: (context: CanvasRenderingContext2D) => void): Uint8ClampedArray {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext("2d") as unknown as CanvasRenderingContext2D;
  fillBackdrop(context, "#123");
  draw(context);
  return context.getImageData(0, 0, SIZE, SIZE).data;
}

const meanDifference = (a: Uint8ClampedArray, b: Uint8ClampedArray) =>
  a.reduce((sum, byte, i) => sum + Math.abs(byte - b[i]), 0) / a.length;

/** For each sample, mean differences in a byte from the software's picture: the GPU's, a blank's, and after a loss. */
export function compareRenderers() {
  const paintAll = () => Object.values(SAMPLES).map(paint), blank = paint(() => {}), software = paintAll();
  startGpu();
  const { gl } = getGpu()!, gpu = paintAll(), error = gl.getError();
  gl.getExtension("WEBGL_lose_context")!.loseContext();
  const afterLoss = paintAll();
  const samples = Object.keys(SAMPLES).map((name, i) => ({
    name,
    gpu: meanDifference(software[i], gpu[i]),
    blank: meanDifference(software[i], blank),
    afterLoss: meanDifference(software[i], afterLoss[i]),
  }));
  return { error, samples };
}
