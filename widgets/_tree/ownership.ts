// The bids of widgets that hold others, and which item wins each pointer.

import { bidOfFace, bidsOfFace } from "../_face/bid.ts";
import { bidOfHandle, poseOfHandle } from "../_handle/reach.ts";
import { NO_BID } from "../_input/bids.ts";
import type { Context } from "../_input/context.ts";
import { enterPose } from "../_input/probe.ts";
import { enterContent, type View, viewOf } from "../_scroll/window.ts";
import { enterBacking } from "./backing.ts";
import { amongKeys, findVisits, type Visit } from "./nearby.ts";
import type { AnyItem, AnyWidget } from "./types.ts";

/** The best bid for each pointer that has any, by its id. Of equal bids, the later item's wins. */
export function findWinners(visits: readonly Visit[]): Map<string | number, { bid: number; visit: Visit }> {
  const winners = new Map<string | number, { bid: number; visit: Visit }>();
  for (const visit of visits) {
    const { item, context } = visit;
    if (context.probes.length === 0) continue;
    bidsOf(item.widget, context).forEach((bid, index) => {
      const { id } = context.probes[index];
      if (bid < NO_BID && bid <= (winners.get(id)?.bid ?? NO_BID)) winners.set(id, { bid, visit });
    });
  }
  return winners;
}

/** The best of the items' bids for each probe. */
export function bidsOfItems(items: readonly AnyItem[], context: Context, view?: View): number[] {
  const winners = findWinners(findVisits(items, context, view));
  return context.probes.map(({ id }) => winners.get(id)?.bid ?? NO_BID);
}

/** A widget's bid for each probe. */
export function bidsOf(widget: AnyWidget, context: Context): number[] {
  const { probes } = context;
  switch (widget.kind) {
    case "radioGroup":
      return bidsOfItems(widget.items, amongKeys(context));
    case "keyboard":
    case "panel": {
      const { backing } = widget,
        bids = bidsOfItems(widget.items, widget.kind === "panel" ? context : amongKeys(context));
      return backing ? bids.map((bid, i) => Math.min(bid, bidOfFace(backing, enterBacking(backing, probes[i])))) : bids;
    }
    case "scrollPanel": {
      const inContent = probes.map((probe) => enterContent(widget, probe, widget.shift));
      return bidsOfItems(widget.items, { ...context, probes: inContent }, viewOf(widget, widget.shift))
        .map((bid, i) => Math.min(inContent[i].barred ? NO_BID : bid, bidOfFace(widget, probes[i])));
    }
    case "handle": {
      const pose = poseOfHandle(widget);
      return bidsOfItems(widget.items, { ...context, probes: probes.map((probe) => enterPose(probe, pose)) })
        .map((bid, i) => Math.min(bid, bidOfHandle(widget, probes[i])));
    }
    default:
      return bidsOfFace(widget, context);
  }
}
