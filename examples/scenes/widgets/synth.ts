// The synthesiser and the tablet beside it: which widgets they have, and where.

import {
  type AnyWidget,
  type AnyWidgetValue,
  createButton,
  createDial,
  createHandle,
  createKeyboard,
  createLever,
  createPanel,
  createRadioGroup,
  createScrollPanel,
  createSlider,
  createToggle,
  createXyPad,
  type Handle,
  layOutItems,
  type Panel,
  type Pose,
  type Vec3,
  type WidgetEvent,
} from "../../../widgets/mod.ts";
import { hex } from "../../draw/color.ts";
import { multiply, turn, vec3 } from "../../draw/math.ts";

export interface Synth {
  readonly panel: Panel<AnyWidget>;
  readonly pose: Required<Pick<Pose, "position" | "rotation">>;
  /** Absent while the user's pointer works the panel. */
  readonly fingertip?: Vec3;
  readonly isPinching?: boolean;
  /** The last key that was played, counted from the left. */
  readonly note: number;
  /** The name of the chosen row. */
  readonly color: string;
  readonly pingedAt: number;
  readonly log: readonly WidgetEvent<AnyWidgetValue>[];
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

export const NOTES = ["C4", "D4", "E4", "F4", "G4", "A4", "B4", "C5", "D5", "E5"];

const ROW = 0.044;

function at(x: number, y: number): Pose {
  return { position: vec3(x, y, 0) };
}

function createSynth(springDamping: number): Panel<AnyWidget> {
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
  const keybed = layOutItems([
    { id: "bend", widget: createXyPad({ width: 0.09, height: 0.09, handleSize: 0.028, spring: true, springDamping }) },
    { id: "drive", widget: createLever({ length: 0.05, radius: 0.014, min: 1, max: 5, detents: [3] }) },
    {
      id: "piano",
      widget: createKeyboard({ rows: [NOTES], keyWidth: 0.03, keyHeight: 0.095, slide: true, springDamping }),
    },
  ], { gap: 0.022 });
  return createPanel({
    backing: true,
    items: [
      { id: "keybed", widget: createPanel({ items: keybed }), pose: at(0, -0.19) },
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

/** A keyboard that is carried by the bar beneath it. */
function createTablet(): Handle {
  const [shift, backspace] = ["Shift", "Backspace"].map((key) => ({ key, width: 1.5 }));
  const rows = [
    [..."qwertyuiop"],
    [..."asdfghjkl"],
    [shift, ..."zxcvbnm", backspace],
    ["ArrowLeft", { key: "Space", width: 5 }, "ArrowRight"],
  ];
  return createHandle({
    value: { position: vec3(0.465, 0.03, 0.02) },
    size: vec3(0.14, 0.018, 0.018),
    center: vec3(0, -0.11, -0.01),
    minScale: 0.6,
    maxScale: 2,
    items: [{
      id: "name",
      widget: createKeyboard({ rows, keyWidth: 0.024, value: "Say ", maxLength: 18 }),
      pose: at(0, -0.02),
    }],
  });
}

/** One panel holds both, so that a pointer works only one of them at a time. */
export function createSynthPanel(springDamping: number): Panel<AnyWidget> {
  return createPanel({
    items: [{ id: "synth", widget: createSynth(springDamping) }, { id: "tablet", widget: createTablet() }],
  });
}

/** What the latest events leave behind. */
export function hear<State extends Pick<Synth, "color" | "note" | "pingedAt">>(
  synth: State,
  events: readonly { type: string; target?: string; key?: string }[],
  time: number,
): State {
  let { color, note, pingedAt } = synth;
  for (const { type, target, key } of events) {
    if (type === "press" && target === "ping") pingedAt = time;
    if (type === "press" && target === "piano") note = NOTES.indexOf(key!);
    if (type === "release") color = COLORS.find(({ name }) => name === target)?.name ?? color;
  }
  return { ...synth, color, note, pingedAt };
}

/** The panel leans back like a desk, and drifts and rocks. */
export function panelPoseAt(time: number, sway: number): Synth["pose"] {
  const lean = turn(vec3(1, 0, 0), -0.95 + 0.08 * sway * Math.sin(1.3 * time));
  return {
    position: vec3(0.02 * sway * Math.sin(0.9 * time), 0.015 * sway * Math.sin(1.7 * time), 0),
    rotation: multiply(turn(vec3(0, 1, 0.5), 0.12 * sway * Math.sin(0.7 * time)), lean),
  };
}
