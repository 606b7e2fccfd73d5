import { buildBatch, buildInstances, createBlasts, createLooks, packLooks, stepBlasts } from "../../tint/mod.ts";
import type { Calls } from "../_support/tables.ts";

const point = (x = 0.5) => ({ x, y: 0.25, z: -0.5 });
const look = () => ({ heat: 0.5, damage: 0.25, tint: 7, shininess: 0.75 });
const looks = () => createLooks(3, look());
const span = () => ({ start: 1, count: 2 });
const layout = () => ["tint", "shininess", "heat", "damage"];
const tinting = () => ({ strength: 0.5, palette: [{ r: 1, g: 0.5, b: 0 }, { r: 0, g: 0.5, b: 1 }] });
const surface = () => ({ ...tinting(), baseColor: { r: 0.8, g: 0.6, b: 0.4 } });
const positions = () => Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0);
const brush = () => ({
  center: point(),
  radius: 2,
  heat: 0.5,
  damage: 0.25,
  shininess: 1,
  tint: 9,
  falloff: "quadratic",
});
const pose = () => ({ position: point(), rotation: { x: 0, y: 0.6, z: 0, w: 0.8 }, scale: { x: -1, y: 2, z: 3 } });
const matrix = () => [1, 0, 0, 0, 0.5, 1, 0, 0, 0, 0, 2, 0, 4, 5, 6, 1];
const mesh = () => ({
  positions: positions(),
  normals: [0, 0, 1, 0, 0, 1, 0, 0, 1],
  uvs: [0, 0, 1, 0, 0, 1],
  colors: positions(),
  looks: looks(),
  indices: [0, 1, 2],
});
const bareMesh = () => ({ positions: [...positions()] });
const power = () => ({ radius: 3, damage: 2, heat: 1, impulse: 5, falloff: "smooth" as const });
const blast = () => ({ center: point(0), ...power() });
const props = () => [
  { position: point(1), radius: 0.5, health: 1, explosive: { ...power(), fuse: 0.1 } },
  { position: point(2), radius: 0.5, health: 5 },
];
const burning = () => stepBlasts(createBlasts(), { dt: 0, props: props(), blasts: [blast()] }).state;
const blastsInput = () => ({ dt: 0.5, props: props(), strikes: [{ prop: 0, damage: 1 }], blasts: [blast()] });

export const calls: Calls = {
  tintFromByte: [{ args: () => [200, tinting()] }, { args: () => [200, { strength: 0.5 }] }],
  pickTint: [{ args: () => [12, { seed: 3, count: 8 }] }, { args: () => ["crate", { seed: 3, count: 8 }] }],
  createLooks: [{ args: () => [3, look()] }],
  getLook: [{ args: () => [looks(), 1] }],
  setLooks: [{ args: () => [looks(), look(), { span: span() }] }],
  setLooksInto: [{ args: () => [looks(), look(), { span: { start: 0, count: 3 } }] }],
  paintLooks: [{ args: () => [looks(), positions(), brush(), { span: span() }] }],
  paintLooksInto: [{ args: () => [looks(), [...positions()], brush(), { span: { start: 0, count: 3 } }] }],
  coolLooks: [{ args: () => [looks(), 0.1, { halfLife: 2, span: span() }] }],
  coolLooksInto: [{ args: () => [looks(), 0.1, { halfLife: 2, span: { start: 0, count: 3 } }] }],
  paintBatchInto: [{
    args: () => [
      buildBatch([{ mesh: mesh(), position: point() }]),
      { ...brush(), color: { r: 1, g: 0.5, b: 0 }, opacity: 0.5 },
      { span: span() },
    ],
  }],
  packLooks: [{ args: () => [looks(), { layout: layout(), colors: positions() }] }],
  packLooksInto: [
    { args: () => [packLooks(createLooks(3)), looks(), { gap: 1 }] },
    { args: () => [packLooks(createLooks(3), { colors: new Float32Array(9) }), looks(), { colors: positions() }] },
  ],
  unpackLooks: [{ args: () => [Uint8Array.of(1, 2, 3, 4), { layout: layout() }] }],
  buildBatch: [
    { args: () => [[{ mesh: mesh(), ...pose(), look: look() }]] },
    { args: () => [[{ mesh: bareMesh(), matrix: matrix() }]] },
    { args: () => [[{ mesh: bareMesh(), position: point(), scale: 2 }]] },
  ],
  updateBatchInto: [{
    args: () => [
      buildBatch([{ mesh: mesh(), position: point() }, { mesh: mesh(), position: point() }]),
      [{ index: 0, mesh: mesh(), ...pose() }, { index: 1, mesh: bareMesh(), matrix: matrix() }],
    ],
  }],
  buildInstances: [{ args: () => [[{ ...pose(), look: look() }, { matrix: matrix() }]] }],
  updateInstancesInto: [{
    args: () => [buildInstances([pose(), pose()]), [{ index: 0, ...pose() }, { index: 1, matrix: matrix() }]],
  }],
  lookToSurface: [{ args: () => [look(), surface()] }],
  shadeLook: [{ args: () => [look(), { ...surface(), normal: point(1), toLight: point(2), toEye: point(3) }] }],
  buildLookGlsl: [{ args: () => [{ ...tinting(), layout: layout() }] }],
  buildLookWgsl: [{ args: () => [{ ...tinting(), layout: layout() }] }],
  getBlastHits: [{ args: () => [props(), blast()] }],
  createBlasts: [{ args: () => [] }],
  stepBlasts: [{ args: () => [createBlasts(), blastsInput()] }, { args: () => [burning(), blastsInput()] }],
};
