// A hand works a synthesiser and carries a keyboard. The library says where every part is; `widgets/` scripts the hand
// and draws.

import { getPanelValues, setPanelValues, stepPanel } from "../../widgets/mod.ts";
import { rayThrough } from "../draw/camera.ts";
import { defineScene } from "../scene.ts";
import { drawSynth } from "./widgets/draw.ts";
import { fingerAt } from "./widgets/finger.ts";
import { COLORS, createSynthPanel, hear, panelPoseAt, type Synth } from "./widgets/synth.ts";

export default defineScene({
  title: "Widgets",
  about: "A trembling hand presses, slides, types and grabs its way over a moving synthesiser.",
  pointerHint: "Click and drag any control, slide over the piano, and carry the keyboard by the bar beneath it.",
  parameters: {
    tremor: { about: "How much the demo's finger shakes, in millimetres", value: 0.6, min: 0, max: 3, live: true },
    sway: { about: "How much the panel moves, as in a cockpit", value: 0.3, min: 0, max: 1, live: true },
    damping: { about: "The damping ratio of the springs", value: 0.35, min: 0.1, max: 2 },
  },
  zoomsToPointer: true,
  seeded: false,
  orbit: { target: { x: 0.155, y: -0.04, z: 0.06 }, distance: 0.95, yaw: -0.1, pitch: 0.72, aspect: 16 / 9 },
  still: 10.3,
  clip: [5.9, 13.9],

  init({ values }): Synth {
    const panel = createSynthPanel(values.damping);
    return { panel, pose: panelPoseAt(0, values.sway), color: COLORS[0].name, note: 0, pingedAt: -Infinity, log: [] };
  },

  carry(previous, { panel }): Synth {
    return { ...previous, panel: setPanelValues(panel, getPanelValues(previous.panel)) };
  },

  step(synth, { time, dt, values, pointer, camera }): Synth {
    const pose = panelPoseAt(time, values.sway), finger = fingerAt(time, pose, values.tremor / 1000);
    const ray = pointer && { id: "mouse", ...rayThrough(camera, pointer.x, pointer.y), pressed: pointer.held };

    // A ray must be seen up before it can press, and a touch screen never shows it so.
    const aimed = ray && pointer.pressed
      ? stepPanel(synth.panel, { pointers: [{ ...ray, pressed: false }], dt: 0, pose })
      : { state: synth.panel, events: [] };
    const stepped = stepPanel(aimed.state, { pointers: [ray ?? finger], dt, pose, enabled: !pointer?.cancelled });
    const events = [...aimed.events, ...stepped.events];

    const log = [...synth.log, ...events.filter(({ type }) => type !== "change")].slice(-4);
    const hand = { fingertip: ray ? undefined : finger.position, isPinching: finger.grip };
    return { ...hear(synth, events, time), ...hand, panel: stepped.state, pose, log };
  },

  draw(context, synth, { camera, time }): void {
    drawSynth(context, camera, synth, time);
  },
});
