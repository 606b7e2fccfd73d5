// A trembling fingertip presses a toggle on a panel that moves. The manual: docs/widgets.md
import { createPanel, createSlider, createToggle, getPanelValues, stepPanel } from "@playstd/kit/widgets";

const tremor = 0.6; // In millimetres.
const sway = 0.3;
const damping = 0.35;

let panel = createPanel({
  items: [
    { id: "echo", widget: createToggle({ springDamping: damping }) },
    { id: "pitch", widget: createSlider({ max: 10, step: 1 }), pose: { position: { x: 0, y: -0.08, z: 0 } } },
  ],
});

for (let frame = 0; frame < 90; frame++) {
  const time = frame / 90, x = 0.02 * sway * Math.sin(time);
  // In a game, the fingertip comes from a hand tracker.
  const z = 0.03 - 0.05 * Math.sin(Math.PI * time) + tremor / 1000 * Math.sin(50 * time);
  const pointers = [{ id: "index", position: { x, y: 0, z }, radius: 0.009 }];
  const { state, events } = stepPanel(panel, { pointers, pose: { position: { x, y: 0, z: 0 } }, dt: 1 / 90 });
  panel = state;
  for (const { type, target } of events) console.log(`${time.toFixed(2)} s: ${target} ${type}`);
}
console.log(getPanelValues(panel));
