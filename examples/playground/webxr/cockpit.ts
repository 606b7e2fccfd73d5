// What is in the cockpit, whose origin is at the eyes: the synthesiser of the widgets scene, a curved row of switches,
// and a crate to throw.

import {
  type AnyWidget,
  type AnyWidgetValue,
  createHandle,
  createPanel,
  createToggle,
  getWidget,
  layOutItems,
  type Panel,
  setPanelValues,
  type Vec3,
  type WidgetEvent,
  type WidgetFeedbackEvent,
} from "../../../widgets/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { addScaled, length, multiply, turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { accentOf, synthModels } from "../../scenes/widgets/draw.ts";
import { placed, slab } from "../../scenes/widgets/parts.ts";
import { widgetModels } from "../../scenes/widgets/skin.ts";
import { BODY } from "../../scenes/widgets/style.ts";
import { COLORS, createSynthPanel, hear, type Synth } from "../../scenes/widgets/synth.ts";

export interface Cockpit extends Pick<Synth, "panel" | "color" | "note" | "pingedAt"> {
  /** The latest press or its end, in words. */
  readonly heard: string;
  /** How the crate flies, from a throw until it is caught or back on its shelf. */
  readonly flight?: { readonly velocity: Vec3; readonly spin: Vec3 };
}

/** Where a mouse's camera stands, and what it looks at. */
export const EYES = { from: vec3(0, 0.05, 0.2), toward: vec3(0, -0.26, -0.5) };

const DESK = { position: vec3(-0.06, -0.3, -0.5), rotation: turn(vec3(1, 0, 0), -0.75) };
const SHELF = { position: vec3(-0.47, -0.3, -0.42), rotation: turn(vec3(0, 1, 0), 0.3) };
const CRATE = 0.09, FLOOR = -1.5;

export function createCockpit(): Cockpit {
  const switches = ["fuel", "pump", "lamp", "heat", "fan", "radar", "horn", "gear", "flap"]
    .map((id, index) => ({ id, widget: createToggle({ value: index % 3 === 0 }) }));
  const overhead = createPanel({ items: layOutItems(switches, { radius: 0.55, gap: 0.025 }) });
  const panel = createPanel({
    items: [
      { id: "desk", widget: createSynthPanel(0.35), pose: DESK },
      { id: "overhead", widget: overhead, pose: { position: vec3(0, -0.06, -0.6) } },
      { id: "crate", widget: createHandle({ value: SHELF, size: vec3(CRATE, CRATE, CRATE), maxScale: 4 }) },
    ],
  });
  return { panel, color: COLORS[0].name, note: 0, pingedAt: -Infinity, heard: "" };
}

export function afterEvents(
  cockpit: Cockpit,
  events: readonly (WidgetEvent<AnyWidgetValue> | WidgetFeedbackEvent)[],
  dt: number,
  time: number,
): Cockpit {
  let { heard, flight } = cockpit;
  for (const event of events) {
    if (event.type !== "press" && event.type !== "release" && event.type !== "cancel") continue;
    const { type, target, key, velocity = vec3(0, 0, 0), angularVelocity: spin = vec3(0, 0, 0) } = event;
    heard = `${key ?? target} ${type}`;
    if (target === "crate") flight = type === "press" ? undefined : { velocity, spin };
  }
  return fly({ ...hear(cockpit, events, time), heard, flight }, dt);
}

function fly(cockpit: Cockpit, dt: number): Cockpit {
  const { panel, flight } = cockpit;
  if (!flight) return cockpit;
  const { position, rotation, scale } = getWidget(panel, "crate", "handle").value, { spin } = flight;
  if (position.y < FLOOR) return { ...cockpit, panel: setPanelValues(panel, { crate: SHELF }), flight: undefined };
  const velocity = addScaled(flight.velocity, vec3(0, -9.81, 0), dt);
  const crate = {
    position: addScaled(position, velocity, dt),
    rotation: multiply(turn(spin, length(spin) * dt), rotation),
    scale,
  };
  return { ...cockpit, panel: setPanelValues(panel, { crate }), flight: { velocity, spin } };
}

export function cockpitModels(cockpit: Cockpit, time: number): Model[] {
  const [desk, overhead] = cockpit.panel.items;
  const sound = { ...cockpit, panel: desk.widget as Panel<AnyWidget> };
  const accent = accentOf(sound);
  const plates = (overhead.widget as Panel<AnyWidget>).items.flatMap(({ pose }) =>
    placed([slab(vec3(0, -0.008, -0.014), 0.068, 0.08, 0.01, BODY, 0.002)], pose.position, pose.rotation)
  );
  const { value, look } = getWidget(cockpit.panel, "crate", "handle");
  const color = mixColors(hex(0xb9743f), accent, look === "pressed" ? 0.7 : look === "hover" ? 0.35 : 0);
  return [
    ...placed(synthModels(sound, time), DESK.position, DESK.rotation),
    ...placed([...plates, ...widgetModels("", overhead.widget, accent)], overhead.pose.position),
    ...placed([slab(vec3(0, -CRATE / 2 - 0.006, 0.07), 0.14, 0.012, 0.14, BODY)], SHELF.position, SHELF.rotation),
    ...placed(
      [slab(vec3(0, 0, CRATE / 2), CRATE, CRATE, CRATE, color, 0.008)],
      value.position,
      value.rotation,
      value.scale,
    ),
  ];
}
