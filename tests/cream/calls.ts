import { vec3 } from "../../_internal/vec3.ts";
import { addCreamStrand, buildCollisionMesh, createCream, createCreamMesh } from "../../cream/mod.ts";
import type { Calls } from "../_support/tables.ts";

const color = () => ({ r: 1, g: 0.5, b: 0 });
const points = () => [vec3(0, 0.005, 0), vec3(0.02, 0.02, 0), vec3(0.04, 0.02, 0), vec3(0.06, 0.02, 0.01)];
const empty = () => createCream({ budget: 32, substeps: 2 });
const laid = () => addCreamStrand(empty(), points());
const style = () => ({ starPoints: 3, innerRatio: 0.5, creaseAngle: 1, twist: 2, wobble: 0.1, wobbleLength: 0.3 });
const outline = () => [{ x: 1, y: 0 }, { x: -1, y: 1 }, { x: -1, y: -1 }];
const nozzle = () => ({
  position: vec3(0, 0.1, 0),
  direction: vec3(0, -1, 0),
  speed: 1,
  spraying: true,
  color: color(),
  fade: 0.1,
  material: { radius: 0.005, stickiness: 0.5 },
});
const rope = () => addCreamStrand(empty(), points(), { material: { stickiness: 0 } });
const triangle = () => [-1, 0, -1, 1, 0, -1, 0, 0, 1];
const pose = () => ({ position: vec3(0, 0.001, 0), rotation: { x: 0, y: 0, z: 0, w: 1 } });
const cylinder = () => ({
  type: "cylinder",
  start: vec3(0.04, -1, 0),
  end: vec3(0.04, 1, 0),
  radius: 0.01,
  pose: pose(),
});
const mesh = () => ({ type: "mesh", mesh: buildCollisionMesh({ positions: triangle() }), id: "tray", pose: pose() });
const heightfield = () => ({ type: "heightfield", width: 2, height: 2, cellSize: 1, heights: new Float32Array(4) });
const load = () => ({ sphere: 3, mass: 1, drag: 0.1, body: { position: points()[3], velocity: vec3(0, 0, 1) } });
const colliders = () => [
  { type: "plane", point: vec3(0, 0, 0), normal: vec3(0, 1, 0) },
  { type: "sphere", center: vec3(0.02, 0, 0), radius: 0.015 },
  { type: "capsule", start: vec3(0.04, 0, -1), end: vec3(0.04, 0, 1), radius: 0.015 },
  { type: "box", center: vec3(0.06, 0, 0), size: vec3(0.1, 0.03, 0.1), rotation: { x: 0, y: 0, z: 0, w: 1 } },
  { type: "sdf", distance: (_x: number, y: number) => y },
];

export const calls: Calls = {
  buildStrandMesh: [
    { args: () => [points(), { ...style(), radius: 0.01, taper: 0.02, closed: false, up: vec3(0, 1, 0) }] },
    {
      args:
        () => [[0, 0, 0, 1, 0, 0, 0, 1, 0], { outline: outline(), radius: [1, 2, 1], closed: true, subdivisions: 2 }],
    },
  ],
  createCream: [{
    args: () => [{
      radius: 0.01,
      spacing: 0.02,
      taper: 0.03,
      mass: 0.001,
      drag: 1,
      stretchStiffness: 10,
      bendStiffness: 1e-5,
      breakingForce: 1,
      stickiness: 1,
      friction: 0.5,
      gravity: vec3(0, -10, 0),
      budget: 100,
      whenFull: "stop",
      dropBelow: -1,
      substeps: 4,
    }],
  }],
  stepCream: [
    { args: () => [laid(), { dt: 0.02, nozzle: nozzle(), colliders: colliders() }] },
    { args: () => [laid(), { dt: 0.02, nozzle: [nozzle()], pins: [{ sphere: 1, position: vec3(0, 0.03, 0) }] }] },
    { args: () => [laid(), { dt: 0.02, colliders: [mesh()] }] },
    { args: () => [laid(), { dt: 0.02, colliders: [cylinder(), heightfield()] }] },
    { args: () => [rope(), { dt: 0.02, pins: [{ sphere: 0, position: points()[0], length: 0.07 }], loads: [load()] }] },
  ],
  addCreamStrand: [{ args: () => [laid(), points(), { velocity: vec3(1, 0, 0), color: color() }] }, {
    args: () => [laid(), points(), { color: points().map(color), material: { radius: 0.02, friction: 1 } }],
  }],
  buildCollisionMesh: [
    { args: () => [{ positions: new Float32Array(triangle()), indices: new Uint16Array([0, 1, 2]) }] },
    { args: () => [{ positions: triangle() }] },
  ],
  cutCream: [{ args: () => [laid(), cylinder()] }],
  removeCream: [{ args: () => [laid(), colliders()[1]] }],
  raycastCream: [{
    args: () => [laid(), { origin: vec3(0.03, 1, 0), direction: vec3(0, -1, 0) }, { maxDistance: 2, stuckOnly: false }],
  }],
  getCreamBounds: [{ args: () => [laid()] }],
  releaseCream: [{ args: () => [laid(), { region: colliders()[3], velocity: vec3(0, 1, 0), duration: 1 }] }],
  getCreamSpheres: [{
    args: () => [laid().strands[0]],
    unread: [
      "0.id",
      "0.color",
      "0.resting",
      "0.bounds",
      "0.feed",
      "0.pieces.0",
      "0.material",
      "0.taut",
      "0.strained",
      "0.lingering",
      "0.carrier",
      "0.carriers",
    ],
  }],
  buildCreamMesh: [{ args: () => [laid(), { ...style(), subdivisions: 2 }] }],
  createCreamMesh: [{ args: () => [laid(), { ...style(), outline: outline(), subdivisions: 2, skinned: true }] }],
  updateCreamMeshInto: [{ args: () => [createCreamMesh(empty()), laid()] }],
};
