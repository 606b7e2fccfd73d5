// A row of barrels, all one mesh, goes off in a chain, glows and cools. The manual: docs/tint.md
import * as tint from "@playstd/kit/tint";

const strength = 0.5;
const fuse = 0.4; // In seconds, as `halfLife` is.
const halfLife = 0.6;
const seed = 0;

const mesh = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] }; // Your barrel's arrays go here.
const props = Array.from({ length: 5 }, (_, id) => ({
  mesh,
  position: { x: 2 * id, y: 0, z: 0 },
  look: { tint: tint.pickTint(id, { seed }) },
  health: 1,
  explosive: { radius: 3.6, damage: 5, heat: 1, fuse },
}));
const batch = tint.buildBatch(props), packed = tint.packLooks(batch.looks); // packed.bytes is a vertex attribute.

let blasts = tint.createBlasts();
for (let frame = 0; frame < 600; frame++) {
  const strikes = frame === 0 ? [{ prop: 0, damage: 10 }] : [];
  const { state, events } = tint.stepBlasts(blasts, { dt: 1 / 60, props, strikes });
  blasts = state;
  for (const event of events.filter((event) => event.type === "explode")) {
    tint.paintLooksInto(batch.looks, batch.positions, event.blast);
    console.log(`Barrel ${event.prop} explodes at ${event.time.toFixed(2)} s`);
  }
  tint.coolLooksInto(batch.looks, 1 / 60, { halfLife });
  tint.packLooksInto(packed, batch.looks); // Upload packed.changed.
}
console.log("The first barrel's tint is", tint.tintFromByte(packed.bytes[2], { strength }));
