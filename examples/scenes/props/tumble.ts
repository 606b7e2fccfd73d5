// Just enough physics to throw props about. In a game, the impulses go to your physics engine.

import type { Quat, Vec3 } from "../../../tint/mod.ts";
import { add, addScaled, clamp, cross, length, multiply, rotate, scale, turn, vec3 } from "../../draw/math.ts";
import { BARREL_RADIUS } from "./meshes.ts";
import { HALF_DEPTH, HALF_WIDTH, type Prop } from "./yard.ts";

const GRAVITY = vec3(0, -14, 0), UP = vec3(0, 1, 0), STILL = vec3(0, 0, 0);
const AXES = [vec3(1, 0, 0), UP, vec3(0, 0, 1)];
const BOUNCE = 0.25, FRICTION_PER_SECOND = 9, TOPPLING_PER_SECOND = 12;

/** Throws a prop along an impulse, and upward, as a blast on the ground does. */
export function push(prop: Prop, impulse: Vec3): Prop {
  const change = scale(addScaled(scale(impulse, 0.55), UP, 0.85 * length(impulse)), 1 / prop.scale);
  if (length(change) < 1.2) return prop;
  const spin = addScaled(prop.spin ?? STILL, cross(UP, change), 1.3);
  return { ...prop, velocity: add(scale(prop.velocity ?? STILL, 0.4), change), spin };
}

function spun(rotation: Quat, spin: Vec3, dt: number): Quat {
  return multiply(turn(spin, length(spin) * dt), rotation);
}

/** Slides a prop sideways out of those that it overlaps, and keeps it on the concrete. */
function makeRoom(prop: Prop, { x, y, z }: Vec3, others: readonly Prop[], dt: number): Vec3 {
  for (const other of others) {
    const reach = prop.radius + other.radius, dx = x - other.position.x, dz = z - other.position.z;
    const apart = Math.sqrt(dx * dx + dz * dz);
    if (other === prop || apart >= reach || Math.abs(y - other.position.y) > 0.9 * reach) continue;
    const share = Math.min(1, 12 * dt) * (reach - apart) / (apart || 1);
    x += dx * share;
    z += dz * share;
  }
  const limitX = HALF_WIDTH - prop.radius, limitZ = HALF_DEPTH - prop.radius;
  return vec3(clamp(x, -limitX, limitX), y, clamp(z, -limitZ, limitZ));
}

/** How high a prop's centre is when it touches the ground, with its own axes pointing these ways. */
function clearance({ round, radius, scale }: Prop, [across, along, deep]: Vec3[]): number {
  const sideways = round
    ? BARREL_RADIUS * scale * Math.hypot(across.y, deep.y)
    : radius * (Math.abs(across.y) + Math.abs(deep.y));
  return radius * Math.abs(along.y) + sideways;
}

function fly(prop: Prop, others: readonly Prop[], dt: number): Prop {
  const velocity = addScaled(prop.velocity ?? STILL, GRAVITY, dt), spin = prop.spin ?? STILL;
  const position = makeRoom(prop, addScaled(prop.position, velocity, dt), others, dt);
  const rotation = spun(prop.rotation, spin, dt), axes = AXES.map((axis) => rotate(rotation, axis));
  const lowest = clearance(prop, axes);
  if (position.y > lowest + 0.01) return { ...prop, position, rotation, velocity, spin, support: undefined };

  // On the ground it bounces, slows, and topples onto the nearest face.
  const steepest = axes.reduce((a, b) => Math.abs(b.y) > Math.abs(a.y) ? b : a);
  const tilt = cross(scale(steepest, Math.sign(steepest.y)), UP), kept = Math.exp(-FRICTION_PER_SECOND * dt);
  const rests = length(tilt) < 0.01 && length(velocity) < 0.3 + length(GRAVITY) * dt;
  return {
    ...prop,
    position: vec3(position.x, lowest, position.z),
    rotation: spun(rotation, tilt, TOPPLING_PER_SECOND * dt),
    velocity: rests
      ? undefined
      : vec3(velocity.x * kept, Math.max(velocity.y, -BOUNCE * velocity.y), velocity.z * kept),
    spin: rests ? undefined : scale(spin, kept * kept),
    support: undefined,
  };
}

/** Moves the props that are in flight or have lost their support. The rest are returned as they are. */
export function tumble(props: readonly Prop[], dt: number): Prop[] {
  return props.map((prop) => prop.velocity || props[prop.support ?? -1]?.velocity ? fly(prop, props, dt) : prop);
}
