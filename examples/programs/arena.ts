// A buggy levels itself in the air, and bounces off the arena's border. The manual: docs/motion.md
import { createBorder, getBorderGlows, steerInAir, stepWithinBorder } from "@playstd/kit/gravity";

const leveling = 1.6;
const restitution = 0.5;

const corners = [{ x: -15, z: -8 }, { x: 15, z: -8 }, { x: 15, z: 8 }, { x: -15, z: 8 }];
const border = createBorder(corners, { restitution, glowDistance: 7 });

// Off the ramp, lying on its side.
let buggy = {
  position: { x: 0, y: 2, z: 0 },
  velocity: { x: 13, y: 0, z: 1 },
  rotation: { x: 0, y: 0, z: Math.SQRT1_2, w: Math.SQRT1_2 },
  angularVelocity: { x: 0, y: 0, z: 0 },
  radius: 1.5,
};

for (let frame = 0; frame < 90; frame++) {
  const { state, events } = stepWithinBorder(steerInAir(buggy, { dt: 1 / 60 }, { leveling }), { dt: 1 / 60, border });
  buggy = state;
  for (const { point, speed } of events) console.log(`It hits the border at ${speed.toFixed(1)} m/s, at`, point);
}
console.log({ rotation: buggy.rotation, velocity: buggy.velocity, glows: getBorderGlows(border, buggy) });
