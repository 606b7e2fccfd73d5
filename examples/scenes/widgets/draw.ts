// Draws the synthesiser: its case, its screen, the hand, and the latest events.

import type { Rgb } from "../../../mod.ts";
import { getPanelValues, getWidget } from "../../../widgets/mod.ts";
import type { Camera } from "../../draw/camera.ts";
import { css, fillBackdrop, hex, mixColors } from "../../draw/color.ts";
import { clamp, vec3 } from "../../draw/math.ts";
import { drawModels, type Model } from "../../draw/render.ts";
import { drawText, labelSize } from "../../draw/text.ts";
import { PINCHING_HAND, POINTING_HAND } from "./hand.ts";
import { type Line, lit, placed, slab, strokes } from "./parts.ts";
import { widgetModels } from "./skin.ts";
import { BODY, PLATE, WELL } from "./style.ts";
import { COLORS, type Synth } from "./synth.ts";

type Sound = Pick<Synth, "panel" | "color" | "note" | "pingedAt">;

const SCREEN = { center: vec3(0.036, 0.08, PLATE + 0.002), width: 0.29, height: 0.08 };
const WAVES: Record<string, (turns: number) => number> = {
  sine: (turns) => Math.sin(2 * Math.PI * turns),
  saw: (turns) => 2 * (turns - Math.floor(turns)) - 1,
  square: (turns) => turns - Math.floor(turns) < 0.5 ? 1 : -1,
};

const CASE: readonly Model[] = [
  slab(vec3(0, -0.064, PLATE), 0.54, 0.408, 0.03, BODY, 0.008),
  ...[-0.277, 0.277].map((x) => slab(vec3(x, -0.064, PLATE + 0.008), 0.018, 0.418, 0.044, hex(0xb9743f), 0.006)),
  { ...slab(SCREEN.center, SCREEN.width, SCREEN.height, 0.004, WELL, 0.002), gloss: 0.1 },
];

/** The wave that the widgets describe, its echoes, and the ripple of a ping. */
function screenModels({ panel, note, pingedAt }: Sound, accent: Rgb, time: number): Model[] {
  const { wave, pitch, gain, echo, drive } = getPanelValues(panel), bend = getWidget(panel, "bend", "xyPad").value;
  const cycles = Number(pitch) * 2 ** (note / 7 + bend.x / 2), sincePing = time - pingedAt;
  const trace = (lag: number, level: number): Line =>
    Array.from({ length: 241 }, (_, i) => {
      const x = i / 240 - 0.5;
      const ripple = sincePing < 1 ? Math.exp(-60 * (Math.abs(x) - sincePing) ** 2) * Math.sin(110 * x) : 0;
      const driven = clamp(Number(drive) * WAVES[String(wave)](cycles * x + 0.8 * time + lag), -1, 1);
      const height = clamp(level * Number(gain) / 20 * driven * (1 + 2 * x * bend.y), -1, 1);
      const blend = ripple + height * (1 - Math.abs(ripple));
      return [x * (SCREEN.width - 0.012), blend * (SCREEN.height / 2 - 0.006)];
    });
  return (echo ? [0, 1, 2, 3] : [0]).map((repeat) => {
    const on = vec3(SCREEN.center.x, SCREEN.center.y, SCREEN.center.z + 0.0001 * (4 - repeat));
    const color = mixColors(WELL, accent, 0.62 ** repeat);
    return lit(strokes(on, [trace(-0.09 * repeat, 0.8 ** repeat)], repeat ? 0.0016 : 0.0024, color));
  });
}

function drawLog(context: CanvasRenderingContext2D, { log }: Synth, accent: Rgb): void {
  const size = labelSize(context), { width } = context.canvas;
  log.toReversed().forEach((event, age) => {
    const name = event.type !== "change" && event.key || event.target;
    const x = 2 * size + age * Math.min(13 * size, 0.23 * width), y = 2.8 * size;
    const color = css(age === 0 ? accent : hex(0xb9c2d6), 1 - 0.22 * age);
    drawText(context, `${name} ${event.type}`, x, y, { size, color });
  });
}

export function accentOf({ color }: Sound): Rgb {
  return COLORS.find(({ name }) => name === color)!.rgb;
}

/** Everything but the hand, in the panel's frame. */
export function synthModels(synth: Sound, time: number): Model[] {
  const accent = accentOf(synth);
  return [...CASE, ...screenModels(synth, accent, time), ...widgetModels("", synth.panel, accent)];
}

export function drawSynth(context: CanvasRenderingContext2D, camera: Camera, synth: Synth, time: number): void {
  const { pose, fingertip, isPinching } = synth;
  const hand = fingertip ? placed(isPinching ? PINCHING_HAND : POINTING_HAND, fingertip, pose.rotation) : [];
  fillBackdrop(context, "#1d2336", "#0b0d16");
  drawModels(context, camera, [...placed(synthModels(synth, time), pose.position, pose.rotation), ...hand], {
    sun: vec3(-0.5, 0.8, 0.25),
  });
  drawLog(context, synth, accentOf(synth));
}
