import * as widgets from "../../../widgets/mod.ts";
import type { Comparison } from "../comparison.ts";

const PITCH = 0.05, DT = 1 / 90;

function gridOf(count: number): widgets.PanelItem[] {
  const kinds = [
    widgets.createButton(),
    widgets.createToggle(),
    widgets.createSlider({ width: 0.04 }),
    widgets.createDial({ radius: 0.02 }),
  ];
  const items = Array.from({ length: count }, (_, i) => ({ id: `item ${i}`, widget: kinds[i % kinds.length] }));
  return widgets.layOutItems(items, { columns: 50, gap: PITCH - 0.04 });
}

/** Fingers over the middles of items, which tremble from frame to frame. */
function fingersAt(count: number, z: number, frame: number): widgets.WidgetPointer[] {
  return Array.from({ length: count }, (_, id) => ({
    id,
    position: { x: (id % 16 - 7.5) * PITCH, y: ((id >> 4) + 0.5) * PITCH, z: z + 0.0005 * Math.sin(frame + id) },
    radius: 0.008,
  }));
}

function panelOf(items: number, fingers: number, z: number): () => unknown {
  let panel = widgets.createPanel({ items: gridOf(items) }), frame = 0;
  return () => panel = widgets.stepPanel(panel, { pointers: fingersAt(fingers, z, frame++), dt: DT }).state;
}

/** Every widget is given every finger, as it is outside a panel. */
function oneByOne(items: number, fingers: number, z: number): () => unknown {
  const steps = {
    button: widgets.stepButton,
    toggle: widgets.stepToggle,
    slider: widgets.stepSlider,
    dial: widgets.stepDial,
  };
  const grid = gridOf(items), states = grid.map(({ widget }) => widget);
  let frame = 0;
  return () => {
    const pointers = fingersAt(fingers, z, frame++);
    grid.forEach(({ pose }, i) => {
      const step = steps[states[i].kind as "button"];
      states[i] = step(states[i] as widgets.Button, { pointers, pose, dt: DT }).state;
    });
    return states;
  };
}

export const comparisons: Comparison[] = [{
  name: "2,000 items, ten fingers a metre away",
  peer: "each item stepped on its own",
  atLeast: 50,
  prepare: () => ({ ours: panelOf(2000, 10, 1), theirs: oneByOne(2000, 10, 1) }),
}, {
  name: "2,000 items, ten fingers hovering",
  peer: "each item stepped on its own",
  prepare: () => ({ ours: panelOf(2000, 10, 0.03), theirs: oneByOne(2000, 10, 0.03) }),
}, {
  name: "the limits: 10,000 items, 256 fingers hovering",
  peer: "2,000 items and ten fingers",
  atMost: 128,
  prepare: () => ({ ours: panelOf(10_000, 256, 0.03), theirs: panelOf(2000, 10, 0.03) }),
}];
