// @ts-types="@types/three"
import * as THREE from "three";
// @ts-types="@types/three/examples/jsm/utils/BufferGeometryUtils.d.ts"
import { mergeGeometries } from "three/examples/jsm/utils/BufferGeometryUtils.js";
import { randomAt } from "../../../_internal/hash.ts";
import {
  type BatchItem,
  type BlastProp,
  type Blasts,
  buildBatch,
  coolLooksInto,
  createBlasts,
  packLooks,
  packLooksInto,
  paintLooksInto,
  pickTint,
  type Pose,
  stepBlasts,
} from "../../../tint/mod.ts";
import type { Comparison } from "../comparison.ts";

const USUAL = 1000;
/** Ten times the size may take this many times as long: linear, with room for caches and the garbage collector. */
const LINEAR = 15;

/** A plain geometry, because cloning a `BoxGeometry` first builds another box. */
const CRATE = new THREE.BufferGeometry().copy(new THREE.BoxGeometry());
CRATE.clearGroups();

/** A square yard with the same spacing at any size. */
function yard(count: number, seed = 0): Required<Pose>[] {
  const side = Math.ceil(Math.sqrt(count));
  const random = (stream: number, i: number) => randomAt(8 * seed + stream, i);
  return Array.from({ length: count }, (_, i) => ({
    position: { x: 1.5 * (i % side) + random(1, i) / 2, y: 0, z: 1.5 * Math.floor(i / side) + random(2, i) / 2 },
    rotation: { x: 0, y: Math.sin(i), z: 0, w: Math.cos(i) },
    scale: { x: 0.7 + random(3, i), y: 0.7 + random(4, i), z: 0.7 + random(5, i) },
  }));
}

function crates(count: number): BatchItem[] {
  const { position, normal, uv } = CRATE.attributes;
  const mesh = { positions: position.array, normals: normal.array, uvs: uv.array, indices: CRATE.index!.array };
  return yard(count).map(({ position, rotation, scale }, id) => ({
    mesh,
    position,
    rotation,
    scale,
    look: { tint: pickTint(id) },
  }));
}

function merging(count: number): () => unknown {
  const items = crates(count);
  return () => buildBatch(items);
}

/** One frame: a brush over the whole yard, cooling and packing. */
function painting(count: number): () => unknown {
  const { looks, positions } = buildBatch(crates(count));
  const packed = packLooks(looks), half = 0.75 * Math.sqrt(count);
  const brush = { center: { x: half, y: 0, z: half }, radius: half, heat: 0.01, damage: 0.001 };
  return () => packLooksInto(packed, coolLooksInto(paintLooksInto(looks, positions, brush), 1 / 60));
}

/** Every second prop is a barrel. */
function barrels(count: number, seed = 0): BlastProp[] {
  const explosive = { radius: 4, damage: 3 };
  return yard(count, seed).map(({ position }, i) => ({
    position,
    radius: 0.5,
    explosive: i % 2 ? undefined : explosive,
  }));
}

function light(props: BlastProp[], dt: number): Blasts {
  return stepBlasts(createBlasts(), { dt, props, strikes: [{ prop: 0, damage: 1 }] }).state;
}

/**
 * Small yards take turns, so that either size goes through as many different props. One small chain run over and over
 * stays in the processor's cache and branch predictor, as no game's does.
 */
function wholeChain(count: number): () => unknown {
  const yards = Array.from({ length: 10 * USUAL / count }, (_, seed) => barrels(count, seed));
  for (const props of yards) {
    if (light(props, 3600).damage.some((share) => share < 1)) throw new Error("Cannot time a chain that dies out");
  }
  let turn = 0;
  return () => light(yards[turn++ % yards.length], 3600);
}

/** The frame in which the next barrels go off, with the front well into the yard. */
function chainFrame(count: number): () => unknown {
  const props = barrels(count);
  const state = light(props, 0.2 * Math.round(Math.sqrt(count) / 3) - 0.01);
  if (state.fuses.length === 0) throw new Error("Cannot time a frame in which nothing explodes");
  return () => stepBlasts(state, { dt: 1 / 60, props });
}

function tenTimes(name: string, job: (count: number) => () => unknown): Comparison {
  return {
    name: `${name}, 10,000 props`,
    peer: "1,000 props",
    atMost: LINEAR,
    prepare: () => ({ ours: job(10 * USUAL), theirs: job(USUAL) }),
  };
}

export const comparisons: Comparison[] = [
  {
    name: "merge 1,000 crates",
    peer: "three.js clone, applyMatrix4 and mergeGeometries",
    atLeast: 3,
    prepare() {
      const matrices = yard(USUAL).map(({ position, rotation: { x, y, z, w }, scale }) =>
        new THREE.Matrix4().compose(
          new THREE.Vector3().copy(position),
          new THREE.Quaternion(x, y, z, w),
          new THREE.Vector3().copy(scale as THREE.Vector3Like),
        )
      );
      const items = crates(USUAL);
      const ours = () => buildBatch(items);
      const theirs = () => mergeGeometries(matrices.map((matrix) => CRATE.clone().applyMatrix4(matrix)));
      const note = () => {
        const expected = theirs().attributes.position.array;
        const worst = ours().positions.reduce((most, value, i) => Math.max(most, Math.abs(value - expected[i])), 0);
        return `positions differ by at most ${worst.toExponential(1)}; ours also writes colours and looks`;
      };
      return { ours, theirs, note };
    },
  },
  tenTimes("merging", merging),
  tenTimes("painting, cooling and packing", painting),
  tenTimes("a whole blast chain in one step", wholeChain),
  tenTimes("one frame of a blast chain", chainFrame),
];
