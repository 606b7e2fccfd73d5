// The reader of every widget's state, where it enters. It looks at one widget and not at its items: a panel's step
// reads each item that it visits, and leaves those at rest alone. A migration from an older format belongs here.

import {
  borrowVec3,
  fieldOf,
  itemOf,
  type Name,
  readArray,
  readBoolean,
  readChoice,
  readNumber,
  readObject,
  readString,
  readVersion,
} from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import type { WidgetTrace } from "./_input/trace.ts";

type Reader = (action: string, name: Name, value: never) => unknown;

function record(fields: Readonly<Record<string, Reader>>): Reader {
  const entries = Object.entries(fields);
  return (action, name, value: Record<string, never>) => {
    readObject(action, name, value);
    for (const [field, read] of entries) read(action, fieldOf(name, field), value[field]);
  };
}

function numbers(names: string): Record<string, Reader> {
  return Object.fromEntries(names.split(" ").map((name) => [name, readNumber]));
}

function booleans(names: string): Record<string, Reader> {
  return Object.fromEntries(names.split(" ").map((name) => [name, readBoolean]));
}

/** A pointer's id, a key's name, or null for none. */
function readName(action: string, name: Name, value: unknown): void {
  if (value !== null && !Number.isFinite(value)) readString(action, name, value);
}

function listOf(read: Reader): Reader {
  return (action, name, list: never[]) => {
    readArray(action, name, list).forEach((entry, index) => read(action, itemOf(name, index), entry));
  };
}

function optional(read: Reader): Reader {
  return (action, name, value) => value === undefined || read(action, name, value);
}

function oneOf(...choices: string[]): Reader {
  return (action, name, value) => readChoice(action, name, value, choices);
}

function createReaders(): Record<WidgetKind | "item", Reader> {
  const vector: Reader = (action, name, value: Vec3) => borrowVec3(action, name, value);
  const rotation = record(numbers("x y z w")), xy = record(numbers("x y"));
  const phase = oneOf("away", "hover", "touch", "press", "spent");
  const look = oneOf("idle", "hover", "pressed", "disabled");
  const face = {
    touches: listOf(record({ ...numbers("x y depth lostFor"), phase })),
    ...numbers("width height pressDepth releaseDepth travel hoverDistance edgeMargin"),
    ...numbers("springFrequency springDamping depth depthVelocity proximity"),
    look,
    pressed: readBoolean,
    holder: readName,
  };
  const moving = { ...face, ...numbers("value max"), motion: record(numbers("position velocity target rate")) };
  const placeFields = record({
    point: vector,
    vectors: listOf(vector),
    lostFor: readNumber,
    forgottenBy: optional(listOf(readString)),
  });
  const place: Reader = (action, name, trace: WidgetTrace) => {
    placeFields(action, name, trace as never);
    if (trace.trigger !== undefined) borrowVec3(action, itemOf(fieldOf(name, "vectors"), 0), trace.vectors[0]);
  };
  const earlier = record({ earlier: optional(listOf(place)) });
  const traces = optional(
    listOf((action, name, trace) => [place, earlier].forEach((read) => read(action, name, trace))),
  );
  const group = { items: readArray, traces };
  const backing = record({ ...face, center: vector });
  const axis = oneOf("x", "y"), changeOn = oneOf("press", "release");
  return {
    button: record(face),
    toggle: record({ ...face, value: readBoolean, changeOn }),
    radioGroup: record({ ...group, value: readString, changeOn }),
    slider: record({ ...moving, ...numbers("min step handleLength offset"), axis, jump: readBoolean }),
    dial: record({ ...moving, ...numbers("min step radius sweep coast angle"), endless: readBoolean }),
    scrollPanel: record({
      ...moving,
      ...group,
      ...numbers("snap coast stretch dragThreshold"),
      axis,
      shift: vector,
      lastShifts: optional(listOf(record({ shift: vector }))),
      anchors: listOf(record(numbers("along depth lift"))),
    }),
    panel: record({ ...group, backing: optional(backing) }),
    lever: record({
      ...moving,
      ...numbers("min step length radius sweep angle"),
      detents: listOf(readNumber),
      snap: readBoolean,
    }),
    xyPad: record({
      ...face,
      ...numbers("handleSize deadZone"),
      ...booleans("spring round jump atRim"),
      value: xy,
      offset: xy,
      stick: xy,
      velocity: xy,
    }),
    keyboard: record({
      ...group,
      items: listOf(record({ text: readString, shifted: readString, widget: readObject })),
      backing,
      value: readString,
      slide: readBoolean,
      repeating: readName,
      shift: oneOf("off", "once", "locked"),
      ...numbers("caret maxLength repeatIn"),
    }),
    handle: record({
      ...group,
      ...numbers("reach angle minAngle maxAngle minScale maxScale"),
      ...{ size: vector, center: vector, minPosition: vector, maxPosition: vector },
      ...{ velocity: vector, angularVelocity: vector, pull: record(numbers("angle scale")), stops: listOf(readString) },
      value: record({ position: vector, rotation, scale: readNumber }),
      ...booleans("pinned pressed"),
      look,
      turn: oneOf("free", "none", "x", "y", "z"),
      touches: listOf(record({ point: vector, offset: vector, lostFor: readNumber, phase })),
    }),
    item: record({ id: readString, pose: record({ position: vector, rotation, scale: vector }) }),
  };
}

export const KINDS = [
  "button",
  "toggle",
  "radioGroup",
  "slider",
  "dial",
  "scrollPanel",
  "panel",
  "lever",
  "xyPad",
  "keyboard",
  "handle",
] as const;

export type WidgetKind = typeof KINDS[number];

/** Built on first use, since importing does no work. */
let readers: ReturnType<typeof createReaders> | undefined;

/** Returns `widget`, if it is a whole state of ours and of one of these kinds. */
export function readWidget<State extends { readonly kind: WidgetKind }>(
  action: string,
  name: Name,
  widget: State,
  kinds: readonly WidgetKind[] = KINDS,
): State {
  readVersion(action, name, widget);
  const kind = readChoice(action, fieldOf(name, "kind"), widget.kind, kinds);
  (readers ??= createReaders())[kind](action, name, widget as never);
  return widget;
}

/** Returns one of a state's `items`, if it has an id, a full pose and a whole widget. */
export function readPlacedItem<Item extends { readonly id: string; readonly widget: { readonly kind: WidgetKind } }>(
  action: string,
  item: Item,
): Item {
  const name = () => typeof item?.id === "string" ? `items[${JSON.stringify(item.id)}]` : "an item";
  (readers ??= createReaders()).item(action, name, item as never);
  readWidget(action, fieldOf(name, "widget"), item.widget);
  return item;
}
