// A knot of piped cream, as a mesh for any engine. The manual: docs/cream.md
import { buildStrandMesh } from "@playstd/kit/cream";

const starPoints = 5;
const innerRatio = 0.6;
const twist = 0.2;
const wobble = 0.12;

const trefoil = Array.from({ length: 24 }, (_, i) => {
  const angle = 2 * Math.PI * i / 24;
  return {
    x: Math.sin(angle) + 2 * Math.sin(2 * angle),
    y: Math.cos(angle) - 2 * Math.cos(2 * angle),
    z: Math.sin(3 * angle),
  };
});

const radius = 0.6;
const style = { radius, starPoints, innerRatio, twist: twist / radius, wobble };
const { positions, indices } = buildStrandMesh(trefoil, { ...style, closed: true }); // With normals and uvs.
console.log(`${positions.length / 3} vertices, ${indices.length / 3} triangles`);
