// A pointer works one widget at a time. Each widget bids for it, the lowest bid wins, and the others are barred from it
// for the step. A bid is one of these ranks, plus a distance or a time that settles ties within the rank.

import { bar, isRay, type Probe } from "./probe.ts";

/** The pointer presses the widget, or has grabbed it. */
export const PRESSING = 0;
/** Its grip closes near a face, or near a handle. */
export const GRABBING_FACE = 0.1;
export const GRABBING_HANDLE = 0.3;
/** It came in through a face, or through a backing, and has not left. */
export const INSIDE_FACE = 0.5;
export const INSIDE_BACKING = 0.6;
/** A finger comes in during this step, or a ray meets the widget. */
export const ENTERING = 1;
/** A finger is near. */
export const HOVERING = 3;
export const NO_BID = Infinity;

/** A bid for a grab, in which any distance stays within the rank. */
export function grabBid(rank: number, distance: number): number {
  return rank + 0.1 * distance / (1 + distance);
}

/** Whether some hand has both a finger and a ray. */
export function hasWholeHand(probes: readonly Probe[]): boolean {
  const rayHands = new Set(probes.filter(isRay).map(({ hand }) => hand));
  return probes.some((probe) => probe.hand !== undefined && !isRay(probe) && rayHands.has(probe.hand));
}

/**
 * Bars the ray of a hand whose finger is at a widget. A ray that already holds something keeps it, and bars the finger.
 */
export function yieldRays(probes: readonly Probe[], bids: readonly number[]): Probe[] {
  const handsOf = (passes: (probe: Probe, bid: number) => boolean) =>
    new Set(probes.flatMap((probe, index) => passes(probe, bids[index]) ? probe.hand ?? [] : []));
  const holding = handsOf((probe, bid) => isRay(probe) && bid < ENTERING);
  const near = handsOf((probe, bid) => !isRay(probe) && bid < NO_BID);
  return probes.map((probe) => {
    const { hand } = probe;
    if (hand === undefined) return probe;
    return (isRay(probe) ? near.has(hand) && !holding.has(hand) : holding.has(hand)) ? bar(probe) : probe;
  });
}

/** Bars every finger of a hand but the one with the lowest bid. */
export function oneFingerPerHand(probes: readonly Probe[], bids: readonly number[]): Probe[] {
  const leaders = new Map<string, number>();
  probes.forEach((probe, index) => {
    if (probe.hand === undefined || isRay(probe) || probe.barred) return;
    if (bids[index] < (bids[leaders.get(probe.hand) ?? -1] ?? NO_BID)) leaders.set(probe.hand, index);
  });
  return probes.map((probe, index) =>
    probe.hand === undefined || isRay(probe) || leaders.get(probe.hand) === index ? probe : bar(probe)
  );
}
