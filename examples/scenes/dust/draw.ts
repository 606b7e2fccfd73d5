// Draws the flight: stars, a ring at the origin, streaks of dust, and the ship.

import type { DustStreaks, Stars, Vec3 } from "../../../dust/mod.ts";
import { type Camera, project } from "../../draw/camera.ts";
import { css, fillBackdrop, fillDisc, hex } from "../../draw/color.ts";
import {
  addScaled,
  attach,
  conjugate,
  length,
  multiply,
  rotate,
  scale,
  smoothstep,
  turn,
  vec3,
} from "../../draw/math.ts";
import { drawModels, type Model } from "../../draw/render.ts";
import { box, capsule, lathe, sphere } from "../../draw/shapes.ts";
import { drawText, labelSize } from "../../draw/text.ts";
import type { Ship } from "./flight.ts";

interface Star {
  readonly direction: Vec3;
  readonly brightness: number;
  readonly ink: string;
}

interface Flight {
  readonly ship: Ship;
  readonly stars: readonly Star[];
  readonly streaks: DustStreaks;
  readonly sizes: Float32Array;
}

const HULL = hex(0xdfe4ee), TRIM = hex(0xf0642f), FLAME = hex(0x8fd8ff);
const NOSE_FORWARD = turn(vec3(1, 0, 0), -Math.PI / 2), ENGINE = vec3(0.72, -0.05, 1.55);
const SHIP: Model[] = [
  {
    mesh: lathe([[0, -1.5], [0.34, -1.42], [0.52, -0.7], [0.5, 0.3], [0.3, 1.6], [0, 2.6]], 20),
    pose: { position: vec3(0, 0, 0), rotation: NOSE_FORWARD, scale: vec3(1.1, 1, 0.8) },
    color: HULL,
  },
  { mesh: sphere(1), pose: { position: vec3(0, 0.3, -0.4), scale: vec3(0.3, 0.28, 0.8) }, color: hex(0x16325c) },
  ...[-1, 1].flatMap((side): Model[] => [
    {
      mesh: box(2.5, 0.09, 1.05, 0.04),
      pose: { position: vec3(1.35 * side, -0.05, 0.65), rotation: turn(vec3(0, 1, 0), -0.42 * side) },
      color: HULL,
    },
    {
      mesh: box(0.09, 0.75, 1.25, 0.04),
      pose: { position: vec3(2.5 * side, 0.15, 1.15), rotation: turn(vec3(0, 0, 1), -0.3 * side) },
      color: TRIM,
    },
    {
      mesh: capsule(0.26, 1.3),
      pose: { position: vec3(ENGINE.x * side, ENGINE.y, 0.7), rotation: NOSE_FORWARD },
      color: TRIM,
    },
  ]),
].map((model) => ({ ...model, gloss: 0.7 }));
const GATE = lathe(
  Array.from({ length: 9 }, (_, i) => [9 + 0.2 * Math.cos(i * Math.PI / 4), 0.2 * Math.sin(i * Math.PI / 4)]),
  64,
);
const NEBULAE = [0x3a2a8c, 0x12508c, 0x7a2470, 0x16607c].map(hex), NEBULA_COUNT = 20;
/** The brightness from which a star is drawn round. */
const ROUND_FROM = 0.15;

const pointAt = (array: Float32Array, i: number): Vec3 => vec3(array[3 * i], array[3 * i + 1], array[3 * i + 2]);

function isOnCanvas({ viewport }: Camera, { x, y }: { x: number; y: number }): boolean {
  return x >= 0 && y >= 0 && x <= viewport.width && y <= viewport.height;
}

function drawGlow(context: CanvasRenderingContext2D, x: number, y: number, radius: number, colors: string[]): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  [...colors, "rgba(0,0,0,0)"].forEach((color, i) => glow.addColorStop((i / colors.length) ** 1.5, color));
  context.fillStyle = glow;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Rounds the stars' colours to a few, and sorts the stars by them, since each change of `fillStyle` is slow. */
export function paintStars({ directions, brightnesses, colors }: Stars): Star[] {
  return Array.from(brightnesses, (brightness, i) => {
    const [r, g, b] = colors.subarray(3 * i, 3 * i + 3).map((channel) => Math.round(12 * channel) / 12);
    return { direction: pointAt(directions, i), brightness, ink: css({ r, g, b }) };
  }).sort((a, b) => a.ink < b.ink ? -1 : a.ink > b.ink ? 1 : 0);
}

function drawSky(context: CanvasRenderingContext2D, eye: Camera, stars: readonly Star[], unit: number): void {
  for (let i = 0; i < NEBULA_COUNT; i++) {
    const angle = 2 * Math.PI * i / NEBULA_COUNT, color = NEBULAE[i % NEBULAE.length];
    const at = project(eye, vec3(Math.sin(angle), 0.1 * Math.sin(5.3 * i), Math.cos(angle)));
    if (!at || at.depth < 0.3) continue;
    const strength = smoothstep(0.3, 0.5, at.depth);
    drawGlow(context, at.x, at.y, 0.45 * at.scale, [css(color, 0.42 * strength), css(color, 0.25 * strength)]);
  }
  let lastInk = "";
  for (const { direction, brightness, ink } of stars) {
    const at = project(eye, direction), radius = unit * (0.55 + 1.5 * brightness);
    if (!at || !isOnCanvas(eye, at)) continue;
    if (ink !== lastInk) context.fillStyle = lastInk = ink;
    context.globalAlpha = Math.min(1, 2.2 * Math.sqrt(brightness));
    // Most stars are too small to tell from squares of their area, which are far quicker to draw.
    if (brightness < ROUND_FROM) context.fillRect(at.x - 0.9 * radius, at.y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
    else fillDisc(context, at.x, at.y, radius, ink);
  }
  context.globalAlpha = 1;
}

/** Each streak is a thin triangle, as wide as its speck at the head. One speck in five is warm. */
function drawStreaks(context: CanvasRenderingContext2D, eye: Camera, { streaks, sizes }: Flight, unit: number): void {
  const { positions, opacities } = streaks, { x: aheadX, y: aheadY, z: aheadZ } = eye.forward;
  const cool: number[] = [], warm: number[] = [];
  // Most specks are too faint or behind the eye, which is far quicker to find than where they land.
  for (let i = 0; i < sizes.length; i++) {
    if (opacities[2 * i] < 0.02) continue;
    const depth = positions[6 * i] * aheadX + positions[6 * i + 1] * aheadY + positions[6 * i + 2] * aheadZ;
    if (depth > 1) (i % 5 === 0 ? warm : cool).push(i);
  }
  for (const [color, specks] of [["#96cdff", cool], ["#ffe1be", warm]] as const) {
    context.fillStyle = color;
    for (const i of specks) {
      const head = project(eye, pointAt(positions, 2 * i))!, tail = project(eye, pointAt(positions, 2 * i + 1));
      if (!tail || tail.depth < 1 || !(isOnCanvas(eye, head) || isOnCanvas(eye, tail))) continue;
      const radius = Math.min(4 * unit, sizes[i] / 2 * head.scale + 0.3 * unit);
      const back = Math.atan2(tail.y - head.y, tail.x - head.x);
      context.globalAlpha = opacities[2 * i];
      context.beginPath();
      context.arc(head.x, head.y, radius, back + Math.PI / 2, back - Math.PI / 2);
      context.lineTo(tail.x + radius * Math.cos(back), tail.y + radius * Math.sin(back));
      context.fill();
    }
  }
  context.globalAlpha = 1;
}

/** `camera` is in the ship's own frame. */
export function drawFlight(context: CanvasRenderingContext2D, camera: Camera, flight: Flight): void {
  const { position, rotation, velocity, bank } = flight.ship, size = labelSize(context), unit = size / 11;
  const [right, up, forward] = [camera.right, camera.up, camera.forward].map((axis) => rotate(rotation, axis));
  const eye = { ...camera, position: vec3(0, 0, 0), right, up, forward };
  fillBackdrop(context, "#04050d");
  context.globalCompositeOperation = "lighter";
  drawSky(context, eye, flight.stars, unit);
  drawStreaks(context, eye, flight, unit);
  context.globalCompositeOperation = "source-over";

  // The ship leans into a turn further than the camera does.
  const lean = turn(vec3(0, 0, 1), 0.7 * bank), toShip = conjugate(rotation);
  const parts = SHIP.map((model) => ({
    ...model,
    pose: attach({ position: vec3(0, 0, 0), rotation: lean }, model.pose!),
  }));
  const gate = { position: rotate(toShip, scale(position, -1)), rotation: multiply(toShip, NOSE_FORWARD) };
  drawModels(context, camera, [...parts, { mesh: GATE, pose: gate, color: TRIM, glow: TRIM }], {
    sun: rotate(toShip, vec3(0.4, 0.8, 0.1)),
    skyColor: hex(0x6878b0),
    groundColor: hex(0x403868),
    shadows: false,
  });

  context.globalCompositeOperation = "lighter";
  for (const side of [-1, 1]) {
    for (let puff = 0; puff < 6; puff++) {
      const along = addScaled(vec3(ENGINE.x * side, ENGINE.y, ENGINE.z), vec3(0, 0, 0.22), puff);
      const at = project(camera, rotate(lean, along));
      if (at) drawGlow(context, at.x, at.y, at.scale * (0.5 - 0.06 * puff), [css(FLAME, 0.8), "rgba(30,90,255,0.3)"]);
    }
  }
  context.globalCompositeOperation = "source-over";
  const whole = (value: number): string => (Math.round(value) + 0).toLocaleString("en");
  const baseline = camera.viewport.height - 1.5 * size, halo = "#04050d";
  drawText(context, `${whole(length(velocity))} m/s`, 1.5 * size, baseline - 2 * size, { size: 1.6 * size, halo });
  const place = `x ${whole(position.x)}   y ${whole(position.y)}   z ${whole(position.z)}`;
  drawText(context, place, 1.5 * size, baseline, { size, color: "#9fb4d8", halo });
}
