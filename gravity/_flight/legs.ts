// Collects the points of a predicted flight, as a line for each sphere of influence that it passes through.

import type { Vec3 } from "../../_internal/types.ts";
import { finiteVector } from "../_bodies/system.ts";
import { traceCurve } from "../_orbit/line.ts";
import type { Observer } from "./fly.ts";
import type { Flight } from "./plan.ts";
import { curveAbout, cutSpan } from "./watch.ts";

/** The part of a path that lies within one sphere of influence. */
export interface FlightLeg {
  /** The index of the body whose sphere it is. */
  readonly parent: number;
  /** A line strip, xyz interleaved. Each point is relative to where `parent`, or `relativeTo`, is at that point's time. */
  readonly points: Float64Array<ArrayBuffer>;
  /** The date of each point. The apsides, approaches and burns are among them. */
  readonly times: Float64Array<ArrayBuffer>;
}

/** Returns an observer that ends the flight at an impact or after `maxPoints`, and then gives the legs. */
export function traceLegs(
  flight: Flight,
  straight: number,
  maxPoints: number,
  relativeTo: number | undefined,
): Observer & { finish(): FlightLeg[] } {
  const legs: { parent: number; points: number[]; times: number[] }[] = [];
  let count = 0;
  const add = (time: number, point: Vec3): void => {
    const { points, times } = legs[legs.length - 1], { x, y, z } = finiteVector(flight.action, "the path", point);
    points.push(x, y, z);
    times.push(time);
    count++;
  };
  return {
    follow(step, from, to): void {
      // A step on the ground draws nothing, but counts, so that `maxPoints` bounds all the work.
      if (step.from.landed) return void count++;
      const origin = relativeTo ?? step.parent, curve = curveAbout(flight, step, origin);
      if (legs.at(-1)?.parent !== step.parent) {
        legs.push({ parent: step.parent, points: [], times: [] });
        add(from, curve(from).position);
      }
      const dates = [...cutSpan(flight, step, origin, 1), ...step.events.map(({ time }) => time), to];
      for (const date of dates.sort((a, b) => a - b)) {
        if (date <= from || date > to) continue;
        traceCurve(curve, from, date, straight, add);
        from = date;
      }
    },
    isDone: (events) => count >= maxPoints || events.at(-1)?.type === "impact",
    finish: () =>
      legs.map(({ parent, points, times }) => ({
        parent,
        points: new Float64Array(points),
        times: new Float64Array(times),
      })),
  };
}
