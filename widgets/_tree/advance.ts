// Stepping panels, scroll panels and handles, whose items may be widgets of any kind, those three included.

import type { Stepped } from "../../_internal/types.ts";
import { advanceLever } from "../_controls/lever.ts";
import { advanceXyPad } from "../_controls/xy_pad.ts";
import { advanceFace, isWorthKeeping } from "../_face/advance.ts";
import { bidOfFace } from "../_face/bid.ts";
import { advanceHandleBody } from "../_handle/advance.ts";
import { bidOfHandle, poseOfHandle } from "../_handle/reach.ts";
import { HOVERING, NO_BID, PRESSING } from "../_input/bids.ts";
import type { Context } from "../_input/context.ts";
import { bar, enterPose, isRay } from "../_input/probe.ts";
import { advanceKeyboard } from "../_keyboard/advance.ts";
import { heldFaces } from "../_scroll/gesture.ts";
import { advanceScrolling } from "../_scroll/scrolling.ts";
import { enterContent, viewOf, withLastShifts } from "../_scroll/window.ts";
import { advanceDial } from "../dial.ts";
import type { AnyWidgetValue, WidgetEvent } from "../input.ts";
import { advanceRadioGroup } from "../radio_group.ts";
import { advanceSlider } from "../slider.ts";
import { advanceToggle } from "../toggle.ts";
import { advanceBacking, enterBacking } from "./backing.ts";
import { advanceItems } from "./items.ts";
import { bidsOfItems } from "./ownership.ts";
import type { AnyPanel, AnyScrollPanel, AnyWidget, Handle } from "./types.ts";

export function advancePanel(panel: AnyPanel, context: Context): Stepped<AnyPanel, WidgetEvent<AnyWidgetValue>> {
  const { backing } = panel, stops = new Map<string | number, number>();
  for (const probe of backing ? context.probes : []) {
    const bid = bidOfFace(backing!, enterBacking(backing!, probe));
    if (isRay(probe) || bid < HOVERING) stops.set(probe.id, bid);
  }
  const backed = backing ? { ...panel, backing: advanceBacking(backing, context) } : panel;
  const { state: items, events } = advanceItems(panel.items, context, advanceWidget, { stops });
  return { state: { ...backed, items }, events };
}

export function advanceScrollPanel(
  panel: AnyScrollPanel,
  context: Context,
): Stepped<AnyScrollPanel, WidgetEvent<AnyWidgetValue>> {
  const { state, events, isScrolling } = advanceScrolling(panel, context);
  const probes = context.probes.map((probe) => enterContent(panel, isScrolling ? bar(probe) : probe, state.shift));
  const view = viewOf(panel, state.shift);
  const content = advanceItems(panel.items, { ...context, probes, scrollable: true }, advanceWidget, { view });
  // A finger that presses a row which stands proud is still away from the panel, and will press that in the next step.
  const keepsAll = context.remembersAll || panel.anchors.length > 0 || state.touches.every(isWorthKeeping) ||
    heldFaces(content.state).length > 0;
  const touches = keepsAll ? state.touches : state.touches.filter(isWorthKeeping);
  const next = withLastShifts(panel, { ...state, touches, items: content.state }, context.lost);
  return { state: next, events: [...content.events, ...events] };
}

/** A ray goes to an item ahead of the handle that it rides on, since that item may lie within the handle's box. */
export function advanceHandle(handle: Handle, context: Context): Stepped<Handle, WidgetEvent<AnyWidgetValue>> {
  const earlier = poseOfHandle(handle);
  const bids = bidsOfItems(handle.items, {
    ...context,
    probes: context.probes.map((probe) => enterPose(probe, earlier)),
  });
  const own = context.probes.map((probe, index) => {
    const bid = bidOfHandle(handle, probe);
    return bid !== PRESSING && bids[index] < NO_BID && (isRay(probe) || bids[index] <= bid) ? bar(probe) : probe;
  });
  const body = advanceHandleBody(handle, { ...context, probes: own }), pose = poseOfHandle(body.state);
  const holders = [...handle.touches, ...body.state.touches].filter(({ phase }) => phase === "press").map(({ id }) =>
    id
  );
  const probes = context.probes.map((probe) =>
    enterPose(holders.includes(probe.id) ? bar(probe) : probe, pose, earlier)
  );
  const content = advanceItems(handle.items, { ...context, probes }, advanceWidget);
  return { state: { ...body.state, items: content.state }, events: [...content.events, ...body.events] };
}

function advanceWidget(widget: AnyWidget, context: Context): Stepped<AnyWidget, WidgetEvent<AnyWidgetValue>> {
  switch (widget.kind) {
    case "button":
      return advanceFace(widget, context);
    case "toggle":
      return advanceToggle(widget, context);
    case "radioGroup":
      return advanceRadioGroup(widget, context);
    case "slider":
      return advanceSlider(widget, context);
    case "dial":
      return advanceDial(widget, context);
    case "lever":
      return advanceLever(widget, context);
    case "xyPad":
      return advanceXyPad(widget, context);
    case "keyboard":
      return advanceKeyboard(widget, context);
    case "handle":
      return advanceHandle(widget, context);
    case "scrollPanel":
      return advanceScrollPanel(widget, context);
    case "panel":
      return advancePanel(widget, context);
  }
}
