// Three stars chase each other along one curve, and should keep their energy. The manual: docs/gravity.md
import { step, totalEnergy } from "@playstd/kit/gravity";

const integrator = "adaptive";
const nudge = 0;

const place = (side: number) => ({ x: 0.97000436 * side, y: -0.24308753 * side, z: 0 });
const pace = (share: number) => ({ x: -0.93240737 * share, y: -0.86473146 * share, z: 0 });
let stars = [
  { mass: 1 + nudge, position: place(0), velocity: pace(1 / (1 + nudge)) },
  { mass: 1, position: place(1), velocity: pace(-0.5) },
  { mass: 1, position: place(-1), velocity: pace(-0.5) },
];

const energy = totalEnergy(stars);
for (let frame = 0; frame < 600; frame++) stars = step(stars, 0.025, { integrator });
console.log(`${integrator}: the energy is off by ${Math.abs(totalEnergy(stars) / energy - 1).toExponential(1)}`);
