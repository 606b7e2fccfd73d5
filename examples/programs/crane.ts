// A winch lifts a swinging load, and reports the force on it. The manual: docs/cream-ropes.md
import { addCreamStrand, createCream, stepCream } from "@playstd/kit/cream";

const mass = 1000;

const points = Array.from({ length: 25 }, (_, i) => ({ x: 0.056 * i, y: 7 - 0.192 * i, z: 0 }));
let rope = addCreamStrand(createCream({ radius: 0.045, mass: 0.4, stickiness: 0 }), points);

for (let frame = 1; frame <= 300; frame++) {
  const pins = [{ sphere: 0, position: points[0], length: 4.8 - frame / 150 }];
  rope = stepCream(rope, { dt: 1 / 60, pins, loads: [{ sphere: 24, mass }] }).state;
  if (frame % 30 > 0) continue;
  const { x, y } = rope.loads[0].position, pull = -rope.pins[0].force.y;
  console.log(`The load is at ${x.toFixed(2)}, ${y.toFixed(2)} and pulls down with ${pull.toFixed(0)} N`);
}
