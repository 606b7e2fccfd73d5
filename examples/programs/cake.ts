// Cream is piped on a turning model, rides on it, and is cut or spooned. The manual: docs/cream-colliders.md
import { buildCollisionMesh, createCream, cutCream, getCreamSpheres, removeCream, stepCream } from "@playstd/kit/cream";

const radius = 6;
const tool: string = "cream";

// Any triangles will do. These are a low pyramid.
const positions = [0, 0.03, 0, 0.2, 0, 0, 0, 0, 0.2, -0.2, 0, 0, 0, 0, -0.2];
const mesh = buildCollisionMesh({ positions, indices: [0, 2, 1, 0, 3, 2, 0, 4, 3, 0, 1, 4] });

const material = tool === "sauce" ? { radius: 0.0016, breakingForce: Infinity } : undefined;
let cream = createCream({ radius: radius / 1000 });
for (let frame = 1; frame <= 240; frame++) {
  const angle = frame / 30, rotation = { x: 0, y: Math.sin(angle / 2), z: 0, w: Math.cos(angle / 2) };
  const cake = { type: "mesh", mesh, id: "cake", pose: { position: { x: 0, y: 0, z: 0 }, rotation } } as const;
  const nozzle = { position: { x: 0.1, y: 0.05, z: 0 }, speed: 0.2, material, spraying: frame < 180 };
  cream = stepCream(cream, { dt: 1 / 60, nozzle, colliders: [cake] }).state;
}

cream = tool === "spoon"
  ? removeCream(cream, { type: "sphere", center: { x: 0.1, y: 0.02, z: 0 }, radius: 0.02 }).state
  : cutCream(cream, { type: "plane", normal: { x: 1, y: 0, z: 0 } }).state;
for (const strand of cream.strands) console.log(`Strand ${strand.id} has ${getCreamSpheres(strand).length} spheres`);
