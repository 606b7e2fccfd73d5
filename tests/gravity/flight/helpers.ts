// What the tests of orbits and flight share.

import { cross, dot, length, subtract } from "../../../_internal/vec3.ts";
import type { FlightEvent, Ship, StateVectors, Vec3 } from "../../../gravity/mod.ts";
import { vec } from "../reference.ts";
import { assertNear } from "../support.ts";

export function assertSameState(actual: StateVectors, expected: StateVectors, share: number, label = ""): void {
  assertNear(actual.position, expected.position, share * length(expected.position), label);
  assertNear(actual.velocity, expected.velocity, share * length(expected.velocity), label);
}

export function pointsOf(line: Float64Array): Vec3[] {
  return Array.from(
    { length: line.length / 3 },
    (_, i) => ({ x: line[3 * i], y: line[3 * i + 1], z: line[3 * i + 2] }),
  );
}

/** The largest angle between neighbouring segments of a line. */
export function sharpestTurn(points: readonly Vec3[]): number {
  return points.slice(2).reduce((sharpest, point, i) => {
    const before = subtract(points[i + 1], points[i]), after = subtract(point, points[i + 1]);
    return Math.max(sharpest, Math.atan2(length(cross(before, after)), dot(before, after)));
  }, 0);
}

export function shipAt(position: number[], velocity: number[]): Ship {
  return { time: 0, parent: 0, position: vec(position), velocity: vec(velocity) };
}

export function typesOf(events: readonly FlightEvent[]): string[] {
  return events.map(({ type }) => type);
}

export function only<Type extends FlightEvent["type"]>(events: readonly FlightEvent[], type: Type) {
  return events.filter((event): event is FlightEvent & { type: Type } => event.type === type);
}
