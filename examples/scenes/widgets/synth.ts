// The synthesiser's panel: which widgets it has, and where.

import {
  createButton,
  createDial,
  createPanel,
  createRadioGroup,
  createScrollPanel,
  createSlider,
  createToggle,
  type Panel,
  type Pose,
  type Vec3,
  type WidgetEvent,
} from "../../../widgets/mod.ts";
import { hex } from "../../draw/color.ts";
import { multiply, turn, vec3 } from "../../draw/math.ts";

export interface Synth {
  readonly panel: Panel;
  readonly pose: Required<Pick<Pose, "position" | "rotation">>;
  /** Absent while the user's pointer works the panel. */
  readonly fingertip?: Vec3;
  /** The name of the chosen row. */
  readonly color: string;
  readonly pingedAt: number;
  readonly log: readonly WidgetEvent[];
}

export const COLORS = Object.entries({
  Mint: 0x3ee6b0,
  Sky: 0x4cc2ff,
  Iris: 0x8f8cff,
  Orchid: 0xd983ff,
  Rose: 0xff6f9c,
  Coral: 0xff7d5c,
  Amber: 0xffb53d,
  Lemon: 0xf5e24f,
  Lime: 0xa6e84a,
  Jade: 0x3fd07a,
  Ice: 0xbfeeff,
}).map(([name, code]) => ({ name, rgb: hex(code) }));

const ROW = 0.044;

function at(x: number, y: number): Pose {
  return { position: vec3(x, y, 0) };
}

export function createSynthPanel(springDamping: number): Panel {
  const key = { width: 0.044, height: 0.044, springDamping };
  const list = createScrollPanel({
    width: 0.12,
    height: 5 * ROW,
    contentLength: COLORS.length * ROW,
    snap: ROW,
    coast: 0.25,
    items: COLORS.map(({ name }, row) => ({
      id: name,
      widget: createButton({ ...key, width: 0.11, height: 0.038 }),
      pose: at(0, (2 - row) * ROW),
    })),
  });
  return createPanel({
    items: [
      { id: "list", widget: list, pose: at(-0.19, 0.008) },
      {
        id: "wave",
        widget: createRadioGroup({ ...key, choices: ["sine", "saw", "square"], spacing: 0.049 }),
        pose: at(-0.037, -0.008),
      },
      { id: "echo", widget: createToggle(key), pose: at(0.073, -0.008) },
      { id: "ping", widget: createButton(key), pose: at(0.222, 0.096) },
      {
        id: "pitch",
        widget: createSlider({ width: 0.21, min: 2, max: 8, step: 0.5, value: 3 }),
        pose: at(-0.006, -0.083),
      },
      {
        id: "gain",
        widget: createDial({ radius: 0.042, max: 20, step: 1, value: 8, coast: 0.12 }),
        pose: at(0.184, -0.04),
      },
    ],
  });
}

/** The panel leans back like a desk, and drifts and rocks. */
export function panelPoseAt(time: number, sway: number): Synth["pose"] {
  const lean = turn(vec3(1, 0, 0), -0.95 + 0.08 * sway * Math.sin(1.3 * time));
  return {
    position: vec3(0.02 * sway * Math.sin(0.9 * time), 0.015 * sway * Math.sin(1.7 * time), 0),
    rotation: multiply(turn(vec3(0, 1, 0.5), 0.12 * sway * Math.sin(0.7 * time)), lean),
  };
}
