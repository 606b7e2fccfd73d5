// Draws the virtual Midi Fighter from above.

/// <reference lib="dom" />

import type { Rgb } from "../../../midi/mod.ts";
import type { Rect } from "../../draw/camera.ts";
import { css, fillDisc, hex, mixColors } from "../../draw/color.ts";
import { type Fighter, getPadGlow, isKeyHeld } from "./fighter.ts";
import { BANK_BUTTONS, CASE, GRID_Y, PADS, PITCH, placeFighter, SIDE_BUTTONS } from "./fighter_layout.ts";

type Context = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

const RING = 0.43 * PITCH, PLUNGER = 0.315 * PITCH;
const UNLIT_RING = hex(0x2b2e38), PLUNGER_COLOR = hex(0x191b22), WHITE = hex(0xffffff);

/** Draws the device in the largest square that fits `rect`. Its glow spills a little beyond. */
export function drawFighter(context: Context, fighter: Fighter, rect: Rect): void {
  const { x, y, unit } = placeFighter(rect), { lean } = fighter;
  context.save();
  context.translate(x, y);
  context.scale(unit, unit);
  for (let spread = 0.02; spread < 0.13; spread += 0.02) {
    fillBox(context, 0, 0.04, CASE + spread, CASE + spread, "#00000018");
  }

  // Tipping shortens the top, and shows the side of the edge that rises.
  context.scale(1 - 0.1 * Math.abs(lean.x), 1 - 0.1 * Math.abs(lean.z));
  fillBox(context, -0.07 * lean.x, 0.025 - 0.08 * lean.z, CASE, CASE, "#343845");
  context.translate(0.03 * lean.x, 0.03 * lean.z);
  drawCase(context, fighter);

  const pads = PADS.map(({ pad, x, y }) => ({ x, y, glow: getPadGlow(fighter, pad), held: isKeyHeld(fighter, pad) }));
  context.globalCompositeOperation = "lighter";
  for (const { x, y, glow } of pads) drawHalo(context, x, y, glow);
  context.globalCompositeOperation = "source-over";
  for (const { x, y, glow, held } of pads) drawPad(context, x, y, glow, held);
  context.restore();
}

function fillBox(context: Context, x: number, y: number, halfWidth: number, halfHeight: number, paint: Paint): void {
  context.fillStyle = paint;
  context.beginPath();
  context.roundRect(
    x - halfWidth,
    y - halfHeight,
    2 * halfWidth,
    2 * halfHeight,
    Math.min(halfWidth, halfHeight, 0.14),
  );
  context.fill();
}

function drawCase(context: Context, fighter: Fighter): void {
  for (const side of SIDE_BUTTONS) {
    const held = isKeyHeld(fighter, side);
    fillBox(context, side.x * (held ? 0.96 : 0.985), side.y, 0.04, 0.1, held ? "#e8ecf5" : "#5a6072");
  }
  fillBox(context, 0, 0, CASE, CASE, "#4a4f60");
  const top = context.createLinearGradient(0, -CASE, 0, CASE);
  top.addColorStop(0, "#20232c");
  top.addColorStop(1, "#101116");
  fillBox(context, 0, 0.004, CASE - 0.012, CASE - 0.012, top);
  BANK_BUTTONS.forEach(({ x, y }, bank) => {
    if (bank === fighter.bank) fillBox(context, x, y, 0.115, 0.045, "#ffffff24");
    fillBox(context, x, y, 0.095, 0.025, bank === fighter.bank ? "#f4f7ff" : "#3c4150");
  });
  const { x, z } = fighter.lean;
  drawArrow(context, 0.845, GRID_Y, 0, x);
  drawArrow(context, 0, 0.855, Math.PI / 2, z);
  drawArrow(context, -0.845, GRID_Y, Math.PI, -x);
  drawArrow(context, 0, -0.865, -Math.PI / 2, -z);
}

/** Marks a rim that tips the device, and lights up as it does. */
function drawArrow(context: Context, x: number, y: number, angle: number, lean: number): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.beginPath();
  context.moveTo(-0.016, -0.04);
  context.lineTo(0.016, 0);
  context.lineTo(-0.016, 0.04);
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = 0.014;
  context.strokeStyle = css(WHITE, 0.3 + 0.7 * Math.max(lean, 0));
  context.stroke();
  context.restore();
}

function drawHalo(context: Context, x: number, y: number, glow: Rgb): void {
  const halo = context.createRadialGradient(x, y, RING * 0.9, x, y, RING * 2);
  for (const [stop, alpha] of [[0, 0.6], [0.25, 0.24], [0.6, 0.06], [1, 0]]) halo.addColorStop(stop, css(glow, alpha));
  fillDisc(context, x, y, RING * 2, halo);
}

/** An arcade button: a dark plunger in a ring of light. */
function drawPad(context: Context, x: number, y: number, glow: Rgb, held: boolean): void {
  const lit = (part: keyof Rgb): number => glow[part] + UNLIT_RING[part] * (1 - glow[part]);
  const ring = { r: lit("r"), g: lit("g"), b: lit("b") }, level = Math.max(glow.r, glow.g, glow.b);
  fillDisc(context, x, y, RING, css(ring));
  fillDisc(context, x, y, RING * 0.87, css(mixColors(ring, WHITE, 0.4 * level * level)));
  fillDisc(context, x, y, PLUNGER, "#07080b");

  const radius = PLUNGER * (held ? 0.82 : 0.93), face = mixColors(PLUNGER_COLOR, glow, held ? 0.75 : 0.2);
  const dome = context.createLinearGradient(x, y - radius, x, y + radius);
  dome.addColorStop(held ? 1 : 0, css(mixColors(face, WHITE, 0.17)));
  dome.addColorStop(held ? 0 : 1, css(mixColors(face, PLUNGER_COLOR, 0.4)));
  fillDisc(context, x, y, radius, dome);
}
