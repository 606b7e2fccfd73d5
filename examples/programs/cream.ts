// A can pipes a swirl onto a scoop, and one mesh follows the cream. The manual: docs/cream.md
import { createCream, createCreamMesh, stepCream, updateCreamMeshInto } from "@playstd/kit/cream";

const radius = 10; // In millimetres.
const stickiness = 1;
const starPoints = 5;

let cream = createCream({ radius: radius / 1000, stickiness });
const mesh = createCreamMesh(cream, { starPoints });
const colliders = [{ type: "plane" }, { type: "sphere", center: { x: 0, y: 0.06, z: 0 }, radius: 0.06 }] as const;

for (let frame = 0; frame < 180; frame++) {
  const angle = frame / 6, reach = 0.04 * (1 - frame / 180);
  const position = { x: reach * Math.cos(angle), y: 0.15 + 0.0003 * frame, z: reach * Math.sin(angle) };
  cream = stepCream(cream, { dt: 1 / 60, colliders, nozzle: { position, speed: 0.1, spraying: frame < 150 } }).state;
  updateCreamMeshInto(mesh, cream); // Draw mesh.indices up to mesh.indexCount.
}
console.log(`${mesh.vertexCount} vertices, ${mesh.indexCount / 3} triangles`);
