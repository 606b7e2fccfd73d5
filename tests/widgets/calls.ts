import * as w from "../../widgets/mod.ts";
import type { Call, Calls } from "../_support/tables.ts";
import { createDesk } from "./desk.ts";
import { finger, play, ray } from "./play.ts";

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

function call(args: () => unknown[]): Call[] {
  return [{ args }];
}

/** Steps a widget that a finger holds: once as that drags it, and once as it lifts. */
function steps<State>(
  step: (state: State, input: w.PanelInput) => w.Stepped<State, w.WidgetEvent>,
  create: () => State,
  more: () => object = () => ({}),
): Call[] {
  return [30, -20].map((depth) => ({
    args: () => {
      const { state } = play(step, create(), [-20, 30].map((depth) => [finger(depth, 10, 5), ray(false)]));
      const pointers = [{ ...finger(depth, 15, -70), radius: 0.005 }, ray(true, 5, 5)];
      return [state, { pointers, dt: 0.02, pose: pose(), enabled: true, ...more() }];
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
  createPanel: call(() => [{ items: items() }]),
  stepButton: steps(w.stepButton, w.createButton),
  stepToggle: steps(w.stepToggle, w.createToggle),
  stepRadioGroup: steps(w.stepRadioGroup, () => w.createRadioGroup({ choices: ["a", "b", "c"] })),
  stepSlider: steps(w.stepSlider, () => w.createSlider(range())),
  stepDial: steps(w.stepDial, () => w.createDial({ ...range(), coast: 0.5 })),
  stepScrollPanel: steps(w.stepScrollPanel, list, () => ({ disabled: ["mute"] })),
  stepPanel: steps(w.stepPanel, createDesk, () => ({ disabled: ["mute"] })),
  getWidget: call(() => [createDesk(), "trim", "slider"]),
  getPanelValues: call(() => [createDesk()]),
  setPanelValues: call(() => [createDesk(), { list: 0.1, row: true, gain: 0.5, volume: 0.2, gear: "high" }]),
  setWidgetValue: call(() => [w.createDial({ endless: true, step: 0.1 }), 2.5]),
};
