import { assertThrows } from "@std/assert";
import * as w from "../../widgets/mod.ts";
import { createDesk } from "./desk.ts";
import { finger, times } from "./play.ts";

const button = w.createButton(), desk = createDesk(), input = { pointers: [], dt: 0 };
const many = (count: number, prefix = "") => times(count, (id) => ({ id: prefix + id, widget: button }));
const wrap = (widget: w.Widget, id = "inner") => w.createPanel({ items: [{ id, widget }] });

const WRONG_VALUES: Record<string, () => unknown> = {
  "Cannot create button: releaseDepth must be at least 0 and less than pressDepth (0.02), received 0.02": () =>
    w.createButton({ pressDepth: 0.02, releaseDepth: 0.02 }),
  "Cannot create dial: releaseDepth must be": () => w.createDial({ pressDepth: 0.02, releaseDepth: 0.025 }),
  "travel must be from 0.01 to": () => w.createToggle({ travel: 0.005 }),
  "max must be more than min (1), received 1": () => w.createSlider({ min: 1 }),
  "step must be from 1e-15 to 1, received 2": () => w.createDial({ step: 2 }),
  "handleLength must be less than the face (0.2)": () => w.createSlider({ handleLength: 0.2 }),
  'choices[1] must be unlike the others, received "a"': () => w.createRadioGroup({ choices: ["a", "a"] }),
  'value must be one of "a", "b", received "c"': () => w.createRadioGroup({ choices: ["a", "b"], value: "c" }),
  'id must be unique, at any depth, received "row"': () => wrap(desk, "row"),
  "the number of items must be at most 10000, received 10001": () => wrap(w.createPanel({ items: many(10_000) })),
  "the number of items must be at most 10000, received 1000000000": () => w.createPanel({ items: Array(1e9) }),
  "the nesting of panels must be at most 32": () =>
    many(33).reduce<w.Widget>((inner, { id }) => wrap(inner, id), button),
  "pointers.length must be at most 256": () => w.stepButton(button, { pointers: times(257, finger), dt: 0 }),
  "dt must be finite and not negative, received -1": () => w.stepButton(button, { ...input, dt: -1 }),
  "pose.position.z must be finite": () => w.stepButton(button, { ...input, pose: finger(NaN) }),
  "state.version must be 1, received 2": () => w.stepButton({ ...button, version: 2 as 1 }, input),
  "widget.version must be 1, received 2": () =>
    w.stepPanel(JSON.parse(JSON.stringify(desk).replace('"dial","version":1', '"dial","version":2')), input),
  'state.kind must be one of "dial", received "button"': () => w.stepDial(button as never, input),
  'disabled[1] must be the id of an item ("list", "row", "trim", "gain"': () =>
    w.stepPanel(desk, { ...input, disabled: ["row", "roe"] }),
  '"11", …), received "x"': () => w.getWidget(w.createPanel({ items: many(20) }), "x"),
  "(there are none)": () => w.getWidget(w.createPanel({ items: [] }), "x"),
  'kind must be "dial" for "gain", received "slider"': () => w.getWidget(desk, "gain", "slider"),
  'received "fire"': () => w.setPanelValues(desk, { fire: true }),
  'values.gear must be one of "low", "high"': () => w.setPanelValues(desk, { gear: "top" }),
  "value must be from": () => w.setWidgetValue(w.createSlider(), NaN),
};

const WRONG_TYPES: Record<string, () => unknown> = {
  "pointers[0].id must be a string or a finite number, received undefined": () =>
    w.stepButton(button, { pointers: [{ position: { x: 0, y: 0, z: 0 } } as never], dt: 0 }),
  "pointers[0] must be an object": () => w.stepButton(button, { pointers: [null as never], dt: 0 }),
  "state.touches must be an array": () => w.stepButton({ version: 1, kind: "button" } as never, input),
  'items["gain"].widget.motion must be an object': () =>
    w.stepPanel(
      JSON.parse(JSON.stringify(w.createPanel({ items: [desk.items[1]] })).replace('"motion"', '"lost"')),
      input,
    ),
  "an item must be an object, received null": () => w.getPanelValues({ ...desk, items: [null as never] }),
  "backing must be true, false or a size": () => w.createPanel({ items: [], backing: 1 as never }),
  "contentLength must be a number": () => w.createScrollPanel({} as never),
  "choices[0] must be a string": () => w.createRadioGroup({ choices: [1 as never] }),
  "items[0].id must be a string": () => wrap(button, 1 as never),
  "id must be a string, received 3": () => w.getWidget(desk, 3 as never),
  "values.mute must be true or false, received 1": () => w.setPanelValues(desk, { mute: 1 }),
};

for (const [type, cases] of [[RangeError, WRONG_VALUES], [TypeError, WRONG_TYPES]] as const) {
  for (const [message, call] of Object.entries(cases)) {
    Deno.test(`Widgets throw a ${type.name}: ${message}`, () => void assertThrows(call, type, message));
  }
}
