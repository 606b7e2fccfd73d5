import { vec3 } from "../../_internal/vec3.ts";
import { addCreamStrand, createCream, createCreamMesh } from "../../cream/mod.ts";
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
});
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
      dropBelow: -1,
      substeps: 4,
    }],
  }],
  stepCream: [
    { args: () => [laid(), { dt: 0.02, nozzle: nozzle(), colliders: colliders() }] },
    { args: () => [laid(), { dt: 0.02, nozzle: [nozzle()], pins: [{ sphere: 1, position: vec3(0, 0.03, 0) }] }] },
  ],
  addCreamStrand: [{ args: () => [laid(), points(), { velocity: vec3(1, 0, 0), color: color() }] }],
  releaseCream: [{ args: () => [laid(), { region: colliders()[3], velocity: vec3(0, 1, 0), duration: 1 }] }],
  getCreamSpheres: [{
    args: () => [laid().strands[0]],
    unread: ["0.id", "0.color", "0.resting", "0.bounds", "0.feed", "0.pieces.0"],
  }],
  buildCreamMesh: [{ args: () => [laid(), { ...style(), subdivisions: 2 }] }],
  createCreamMesh: [{ args: () => [laid(), { ...style(), outline: outline(), subdivisions: 2 }] }],
  updateCreamMeshInto: [{ args: () => [createCreamMesh(empty()), laid()] }],
};
