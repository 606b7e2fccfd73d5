// Fits any system of bodies to the picture: its size, its pace, and which way is up.

import { type Body, centerOfMass, type Vec3 } from "../../../gravity/mod.ts";
import { length, scale, subtract, vec3 } from "../../draw/math.ts";

export interface Chart {
  /** The distances from the heaviest body to the nearest one, and from the centre to the farthest. */
  readonly near: number;
  readonly far: number;
  /** The time in which an orbit at `near` turns by a radian, or less if a moon would otherwise outrun the frames. */
  readonly beat: number;
  /** Whether the bodies lie in the xy plane, as in astronomers' tables, rather than in xz. */
  readonly zIsUp: boolean;
  /** Whether distances are drawn on a scale that grows logarithmic, so that inner and outer planets both show. */
  readonly squeezed: boolean;
}

/** How many times faster than the chart's beat any pair may circle. Each turn of theirs costs the same work. */
const FASTEST_PAIR = 50;

export function heaviestOf<T extends Body>(bodies: readonly T[]): T {
  return bodies.reduce((a, b) => b.mass > a.mass ? b : a);
}

/** Moves the centre of mass to rest at the origin; or a pinned body, if there is one. */
export function centered<T extends Body>(bodies: readonly T[]): T[] {
  const anchor = bodies.find(({ pinned }) => pinned), center = centerOfMass(anchor ? [anchor] : bodies);
  return bodies.map((body) => ({
    ...body,
    position: subtract(body.position, center.position),
    velocity: subtract(body.velocity, center.velocity),
  }));
}

/** The time in which the closest pair, for its mass, would circle by a radian. */
function shortestBeat(bodies: readonly Body[], g: number): number {
  return Math.min(
    ...bodies.flatMap((a, i) =>
      bodies.slice(i + 1).map((b) =>
        Math.sqrt(length(subtract(a.position, b.position)) ** 3 / (g * (a.mass + b.mass))) || Infinity
      )
    ),
  );
}

export function fitChart(bodies: readonly Body[], g: number): Chart {
  const sun = heaviestOf(bodies), far = Math.max(...bodies.map(({ position }) => length(position))) || 1;
  const near = Math.min(far, ...bodies.map(({ position }) => length(subtract(position, sun.position)) || Infinity));
  const spread = (axis: "y" | "z"): number =>
    bodies.reduce(
      (sum, { position: p, velocity: v }) => sum + Math.abs(p[axis]) / far + Math.abs(v[axis]) / (length(v) || 1),
      0,
    );
  const innermost = sun.mass > 0 ? near * Math.sqrt(near / (g * sun.mass)) : 1;
  const beat = Math.min(innermost, FASTEST_PAIR * shortestBeat(bodies, g));
  return { near, far, beat, zIsUp: spread("z") < spread("y"), squeezed: far > 3 * near };
}

/** Where a point is drawn, in a space where y is up and the farthest body starts at distance 1. */
export function toChart({ near, far, zIsUp, squeezed }: Chart, point: Vec3): Vec3 {
  const distance = length(point) || near;
  const { x, y, z } = scale(
    point,
    squeezed ? Math.asinh(distance / near) / Math.asinh(far / near) / distance : 1 / far,
  );
  return zIsUp ? vec3(x, z, -y) : vec3(x, y, z);
}

/** A direction on the chart, along the bodies' own axes. */
export function fromChart({ zIsUp }: Chart, { x, y, z }: Vec3): Vec3 {
  return zIsUp ? vec3(x, -z, y) : vec3(x, y, z);
}
