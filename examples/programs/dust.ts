// Endless dust around a ship, drawn out into streaks by its speed. The manual: docs/dust.md
import { buildDustStreaks, buildDustStreaksInto, generateDust, generateDustInto } from "@playstd/kit/dust";

const density = 9000;
const topSpeed = 600;
const layout = "pockets";
const seed = 0;

const options = { seed, density, layout, pocketSize: 160 } as const;
const velocity = { x: 0, y: 0, z: -topSpeed };
const dust = generateDust({ x: 0, y: 0, z: 0 }, options), streaks = buildDustStreaks(dust, velocity);

// Dust depends only on where the camera is, so the same arrays are filled again in each frame.
for (let frame = 0; frame < 60; frame++) {
  generateDustInto(dust, { x: 0, y: 0, z: velocity.z * frame / 60 }, options);
  buildDustStreaksInto(streaks, dust, velocity, { exposure: 0.04 }); // Draw streaks.positions as line segments.
}
console.log(`${streaks.opacities.filter((opacity, i) => i % 2 === 0 && opacity > 0).length} streaks are in sight`);
