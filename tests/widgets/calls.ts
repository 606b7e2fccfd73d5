import * as w from "../../widgets/mod.ts";
import type { Call, Calls } from "../_support/tables.ts";
import { createDesk } from "./desk.ts";
import { finger, hand, play, ray } from "./play.ts";

const face = () => ({
  pressDepth: 0.01,
  releaseDepth: 0.005,
  travel: 0.015,
  hoverDistance: 0.05,
  edgeMargin: 0.005,
  springFrequency: 8,
  springDamping: 0.8,
});
const size = () => ({ ...face(), width: 0.2, height: 0.1 });
const range = () => ({ min: -2, max: 3, step: 0.25, value: 1 });
const pose = () => ({
  position: { x: 0.001, y: 0.002, z: 0.001 },
  rotation: { x: 0, y: 0, z: 0.1, w: 1 },
  scale: { x: 1, y: 2, z: 1 },
});
const items = () => [{ id: "mute", widget: w.createToggle(), pose: pose() }];
const list = () => w.createScrollPanel({ contentLength: 1, snap: 0.1, items: items() });
const handle = () => ({
  size: { x: 0.2, y: 0.1, z: 0.05 },
  center: pose().position,
  reach: 0.02,
  value: { ...pose(), scale: 1.5 },
  items: [{ id: "mute", widget: w.createToggle(), pose: { position: { x: 0, y: 0.2, z: 0 } } }],
  minPosition: { x: -1, y: 0, z: -1 },
  maxPosition: { x: 1, y: 1, z: 1 },
  pinned: false,
  turn: "z" as const,
  minAngle: -1,
  maxAngle: 1,
  minScale: 0.5,
  maxScale: 2,
});

function call(args: () => unknown[]): Call[] {
  return [{ args }];
}

/** Steps a widget that a finger holds: once as that drags it, and once as it lifts. */
function steps<State>(
  step: (state: State, input: w.PanelInput) => w.Stepped<State, w.WidgetEvent<w.AnyWidgetValue>>,
  create: () => State,
  more: () => object = () => ({}),
): Call[] {
  return [30, -20].map((depth) => ({
    args: () => {
      const { state } = play(step, create(), [-20, 30].map((depth) => [finger(depth, 10, 5), ray(false)]));
      const pointers = [{ ...finger(depth, 15, -70), radius: 0.005, grip: false, hand: "left" }, {
        ...ray(true, 5, 5),
        hand: "right",
      }];
      return [state, { pointers, dt: 0.02, pose: pose(), enabled: true, feedback: true, ...more() }];
    },
  }));
}

export const calls: Calls = {
  createButton: call(() => [size()]),
  createToggle: call(() => [{ ...size(), value: true, changeOn: "release" }]),
  createRadioGroup: call(
    () => [{ ...size(), choices: ["a", "b"], value: "b", axis: "y", spacing: 0.12, changeOn: "press" }],
  ),
  createSlider: call(() => [{ ...size(), ...range(), axis: "x", handleLength: 0.02, jump: true }]),
  createDial: call(() => [{ ...face(), ...range(), radius: 0.05, sweep: 4, endless: true, coast: 0.5 }]),
  createScrollPanel: call(() => [{
    ...size(),
    contentLength: 1,
    items: items(),
    axis: "y",
    value: 0.2,
    snap: 0.1,
    coast: 0.3,
    stretch: 0.04,
    dragThreshold: 0.01,
  }]),
  createPanel: [true, { width: 0.3, height: 0.2, center: pose().position }].map((backing) => ({
    args: () => [{ items: items(), backing: structuredClone(backing) }],
  })),
  createLever: [{ step: 0, detents: [0, 2], snap: true }, {}].map((more) => ({
    args: () => [{ ...face(), ...range(), length: 0.1, radius: 0.02, sweep: 1, ...structuredClone(more) }],
  })),
  createXyPad: call(() => [
    { ...size(), handleSize: 0.02, value: { x: 0.5, y: -2 }, spring: true, round: true, deadZone: 0.1, jump: true },
  ]),
  createKeyboard: call(() => [{
    ...face(),
    rows: [["a", { key: "1", text: "1", shifted: "!", width: 2 }], [{ width: 0.5 }, "Backspace"]],
    keyWidth: 0.03,
    keyHeight: 0.04,
    gap: 0.002,
    value: "hi",
    maxLength: 8,
    slide: true,
  }]),
  createHandle: call(() => [handle()]),
  layOutItems: call(
    () => [[...items(), { id: "lever", widget: w.createLever() }], {
      columns: 1,
      gap: 0.02,
      radius: 0.6,
      curve: "sphere",
    }],
  ),
  stepLever: steps(w.stepLever, () => w.createLever({ length: 0.001, detents: [0.5], value: 0.5 })),
  stepXyPad: steps(w.stepXyPad, () => w.createXyPad({ spring: true, deadZone: 0.1 })),
  stepKeyboard: [false, true].flatMap((slide) =>
    steps(w.stepKeyboard, () => w.createKeyboard({ rows: [["a", "b"]], slide }))
  ),
  stepHandle: [handle, () => ({})].map((options) => ({
    args: () => {
      const hands = (
        grip: boolean,
        x: number,
      ) => [hand(grip, x, 0, 0, "left"), { ...ray(false, 30, 30), grip, rotation: pose().rotation }];
      const { state } = play(w.stepHandle, w.createHandle(options()), [hands(false, -40), hands(true, -40)]);
      return [state, { pointers: hands(true, -60), dt: 0.02, pose: pose(), feedback: true }];
    },
  })),
  stepButton: steps(w.stepButton, w.createButton),
  stepToggle: steps(w.stepToggle, w.createToggle),
  stepRadioGroup: steps(w.stepRadioGroup, () => w.createRadioGroup({ choices: ["a", "b", "c"] })),
  stepSlider: steps(w.stepSlider, () => w.createSlider(range())),
  stepDial: steps(w.stepDial, () => w.createDial({ ...range(), coast: 0.5 })),
  stepScrollPanel: steps(w.stepScrollPanel, list, () => ({ disabled: ["mute"] })),
  stepPanel: steps(
    w.stepPanel,
    createDesk,
    () => ({ disabled: ["mute"], poses: { gain: { position: pose().position, orientation: pose().rotation } } }),
  ),
  getWidget: call(() => [createDesk(), "trim", "slider"]),
  getPanelValues: call(() => [createDesk()]),
  setPanelValues: call(() => [createDesk(), { list: 0.1, row: true, gain: 0.5, volume: 0.2, gear: "high" }]),
  setWidgetValue: [
    { args: () => [w.createDial({ endless: true, step: 0.1 }), 2.5] },
    { args: () => [w.createLever({ detents: [0.5] }), 0.51] },
    { args: () => [w.createXyPad({ deadZone: 0.2 }), { x: 0.5, y: 0.1 }] },
    { args: () => [w.createKeyboard({ rows: [["a"]] }), "text"] },
    { args: () => [w.createHandle(handle()), { ...pose(), scale: 2 }] },
  ],
};
