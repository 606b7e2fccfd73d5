// Draws the synthesiser: its case, its screen, the hand, and the latest events.

import type { Rgb, WidgetValue } from "../../../mod.ts";
import type { Camera } from "../../draw/camera.ts";
import { css, fillBackdrop, hex, mixColors } from "../../draw/color.ts";
import { vec3 } from "../../draw/math.ts";
import { drawModels, type Model } from "../../draw/render.ts";
import { drawText, labelSize } from "../../draw/text.ts";
import { HAND } from "./hand.ts";
import { type Line, lit, placed, slab, strokes } from "./parts.ts";
import { PLATE, WELL, widgetModels } from "./skin.ts";
import { COLORS, type Synth } from "./synth.ts";

type Values = Readonly<Record<string, WidgetValue>>;

const SCREEN = { center: vec3(0.036, 0.08, PLATE + 0.002), width: 0.29, height: 0.08 };
const WAVES: Record<string, (turns: number) => number> = {
  sine: (turns) => Math.sin(2 * Math.PI * turns),
  saw: (turns) => 2 * (turns - Math.floor(turns)) - 1,
  square: (turns) => turns - Math.floor(turns) < 0.5 ? 1 : -1,
};

const CASE: readonly Model[] = [
  slab(vec3(0, 0, PLATE), 0.54, 0.28, 0.03, hex(0x333b52), 0.008),
  ...[-0.277, 0.277].map((x) => slab(vec3(x, 0, PLATE + 0.008), 0.018, 0.29, 0.044, hex(0xb9743f), 0.006)),
  { ...slab(SCREEN.center, SCREEN.width, SCREEN.height, 0.004, WELL, 0.002), gloss: 0.1 },
];

/** The wave that the widgets describe, its echoes, and the ripple of a ping. */
function screenModels({ wave, pitch, gain, echo }: Values, accent: Rgb, time: number, sincePing: number): Model[] {
  const trace = (lag: number, level: number): Line =>
    Array.from({ length: 241 }, (_, i) => {
      const x = i / 240 - 0.5;
      const ripple = sincePing < 1 ? Math.exp(-60 * (Math.abs(x) - sincePing) ** 2) * Math.sin(110 * x) : 0;
      const height = level * Number(gain) / 20 * WAVES[String(wave)](Number(pitch) * x + 0.8 * time + lag);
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
  log.toReversed().forEach(({ type, target }, age) => {
    const x = 2 * size + age * Math.min(13 * size, 0.23 * width), y = 2.8 * size;
    const color = css(age === 0 ? accent : hex(0xb9c2d6), 1 - 0.22 * age);
    drawText(context, `${target} ${type}`, x, y, { size, color });
  });
}

export function drawSynth(
  context: CanvasRenderingContext2D,
  camera: Camera,
  synth: Synth,
  values: Values,
  time: number,
): void {
  const { panel, pose, fingertip } = synth;
  const accent = COLORS.find(({ name }) => name === synth.color)!.rgb;
  const parts = [
    ...CASE,
    ...screenModels(values, accent, time, time - synth.pingedAt),
    ...widgetModels("", panel, accent),
  ];
  const hand = fingertip ? placed(HAND, fingertip, pose.rotation) : [];
  fillBackdrop(context, "#1d2336", "#0b0d16");
  drawModels(context, camera, [...placed(parts, pose.position, pose.rotation), ...hand], {
    sun: vec3(-0.5, 0.8, 0.25),
  });
  drawLog(context, synth, accent);
}
