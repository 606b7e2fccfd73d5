// Pressing a keyboard's keys: one finger of a hand at a time for typing, or every key on the way for sliding.

import type { Stepped, Vec3 } from "../../_internal/types.ts";
import { vec3 } from "../../_internal/vec3.ts";
import { advanceFace } from "../_face/advance.ts";
import { findTouch, isInside, sight } from "../_face/sight.ts";
import { oneFingerPerHand } from "../_input/bids.ts";
import type { Context } from "../_input/context.ts";
import { reportHovers } from "../_input/feedback.ts";
import { isRay, isTracked, type Probe } from "../_input/probe.ts";
import { lerp } from "../_numbers.ts";
import { advanceBacking, enterBacking } from "../_tree/backing.ts";
import { advanceItems } from "../_tree/items.ts";
import { amongKeys } from "../_tree/nearby.ts";
import { bidsOfItems } from "../_tree/ownership.ts";
import type { Keyboard, PanelBacking } from "../_tree/types.ts";
import type { Button } from "../button.ts";
import type { WidgetPressEvent } from "../input.ts";

/** A step is cut into this many passes at most, which at half a key each is a slide across 32 keys. */
const MOST_PASSES = 64;

export function advanceKeys(keyboard: Keyboard, given: Context): Stepped<Keyboard, WidgetPressEvent> {
  const context = amongKeys(given), { probes } = context;
  if (keyboard.slide) return slideOverKeys(keyboard, context);
  const hasHands = probes.some(({ hand }) => hand !== undefined);
  return pass(
    keyboard,
    hasHands ? { ...context, probes: oneFingerPerHand(probes, bidsOfItems(keyboard.items, context)) } : context,
  );
}

function isDown(backing: PanelBacking, { id }: Probe): boolean {
  const touch = findTouch(backing, id);
  return isInside(touch) && touch?.phase !== "spent";
}

function pass(keyboard: Keyboard, context: Context): Stepped<Keyboard, WidgetPressEvent> {
  const backing = advanceBacking(keyboard.backing, context);
  const probes = context.probes.map((probe) =>
    keyboard.slide && isDown(keyboard.backing, probe) ? { ...probe, slides: true } : probe
  );
  const { state: items, events } = advanceItems(keyboard.items, { ...context, probes }, advanceFace<Button>, {
    label: "key",
  });
  return { state: { ...keyboard, backing, items }, events };
}

/**
 * A pointer belongs to one key for a whole pass, so a fast slide is cut into passes of half a key. One more pass, with
 * nothing moving, lets the next key take a pointer that the last one has just given up.
 */
function slideOverKeys(keyboard: Keyboard, context: Context): Stepped<Keyboard, WidgetPressEvent> {
  const count = countPasses(keyboard, context.probes);
  if (count === 0) return pass(keyboard, context);
  const { report } = context, events: WidgetPressEvent[] = [];
  let state = keyboard;
  for (let index = 1; index <= count + 1; index++) {
    const isLast = index > count;
    const probes = context.probes.map((probe) => ({
      ...partway(probe, index / count),
      before: index === 1 ? probe.before : isTracked(probe) ? partway(probe, (index - 1) / count) : undefined,
    }));
    const hitsOnly = isLast && report ? { ...report, leaving: [], arriving: [], closing: [] } : undefined;
    const passed = pass(state, { ...context, probes, dt: isLast ? 0 : context.dt / count, report: hitsOnly });
    events.push(...passed.events);
    state = passed.state;
  }
  keyboard.items.forEach((before, index) => {
    if (before === state.items[index]) return;
    const own = { ...context, source: { ...context.source, key: before.id } };
    reportHovers(own, before.widget, state.items[index].widget, events.filter(({ key }) => key === before.id));
  });
  return { state, events };
}

/** 0 when no pointer is down on the keyboard. */
function countPasses({ backing, items }: Keyboard, probes: readonly Probe[]): number {
  const stride = items.reduce((least, { widget }) => Math.min(least, widget.width, widget.height), Infinity) / 2;
  return probes.reduce((most, probe) => {
    const from = findTouch(backing, probe.id), to = sight(backing, enterBacking(backing, probe));
    if (!from || !to || !isDown(backing, probe)) return most;
    return Math.min(MOST_PASSES, Math.max(most, 1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / stride)));
  }, 0);
}

/** A probe on its way from where it was. A ray first moves and then clicks. */
function partway(probe: Probe, fraction: number): Probe {
  const { before } = probe;
  if (fraction >= 1 || !before || isRay(before) !== isRay(probe)) return probe;
  const between = (a: Vec3, b: Vec3) =>
    vec3(lerp(a.x, b.x, fraction), lerp(a.y, b.y, fraction), lerp(a.z, b.z, fraction));
  const vectors = isRay(probe) ? [between(before.vectors[0], probe.vectors[0])] : probe.vectors;
  return { ...probe, point: between(before.point, probe.point), vectors, trigger: before.trigger };
}
