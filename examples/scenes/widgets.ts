// A finger works a synthesiser's panel. The library says where every part is; `widgets/` scripts the finger and draws.

import { getPanelValues, stepPanel, type WidgetPointer } from "../../widgets/mod.ts";
import { rayThrough } from "../draw/camera.ts";
import { defineScene } from "../scene.ts";
import { drawSynth } from "./widgets/draw.ts";
import { FINGER_RADIUS, fingertipAt } from "./widgets/finger.ts";
import { COLORS, createSynthPanel, panelPoseAt, type Synth } from "./widgets/synth.ts";

export default defineScene({
  title: "Widgets",
  about: "A trembling finger works buttons, a toggle, a list, a slider and a dial on a moving panel.",
  pointerHint: "Click the buttons, drag the slider and the list, and circle on the dial.",
  parameters: {
    tremor: { about: "How much the finger shakes, in millimetres", value: 0.6, min: 0, max: 3 },
    sway: { about: "How much the panel moves, as in a cockpit", value: 0.3, min: 0, max: 1 },
    damping: { about: "The damping ratio of the buttons' springs", value: 0.35, min: 0.1, max: 2 },
  },
  orbit: { target: { x: 0, y: -0.008, z: 0 }, distance: 0.75, yaw: -0.16, pitch: 0.68 },
  still: 5.5,
  clip: [0.3, 6.3],

  init({ values }): Synth {
    const panel = createSynthPanel(values.damping);
    return { panel, pose: panelPoseAt(0, values.sway), color: COLORS[0].name, pingedAt: -Infinity, log: [] };
  },

  step(synth, { time, dt, values, pointer, camera }): Synth {
    const pose = panelPoseAt(time, values.sway);
    const fingertip = fingertipAt(time, pose, values.tremor / 1000);
    const hand: WidgetPointer = pointer
      ? { id: "mouse", ...rayThrough(camera, pointer.x, pointer.y), pressed: pointer.held }
      : { id: "index", position: fingertip, radius: FINGER_RADIUS };

    // A ray must be seen up before it can press, and a touch screen never shows it so.
    const aimed = pointer?.pressed
      ? stepPanel(synth.panel, { pointers: [{ ...hand, pressed: false }], dt: 0, pose })
      : { state: synth.panel, events: [] };
    const stepped = stepPanel(aimed.state, { pointers: [hand], dt, pose });
    const panel = stepped.state, events = [...aimed.events, ...stepped.events];

    let { color, pingedAt } = synth;
    for (const { type, target } of events) {
      if (type === "press" && target === "ping") pingedAt = time;
      if (type === "release") color = COLORS.find(({ name }) => name === target)?.name ?? color;
    }
    const log = [...synth.log, ...events.filter(({ type }) => type !== "change")].slice(-4);
    return { panel, pose, fingertip: pointer ? undefined : fingertip, color, pingedAt, log };
  },

  draw(context, synth, { camera, time }): void {
    drawSynth(context, camera, synth, getPanelValues(synth.panel), time);
  },
});
