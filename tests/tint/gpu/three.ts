// Runs in the browser: the three.js adapter, on a grid of crates seen from straight ahead.

/// <reference lib="dom" />

// @ts-types="@types/three"
import * as THREE from "three";
import { buildBatch, buildInstances, type Look } from "../../../tint/mod.ts";
import { createBatchObject, createInstancesObject } from "../../../tint/three.ts";

const COLUMNS = 40;
const CELL_PIXELS = 5;

function createProps(looks: Partial<Look>[], instanced: boolean): THREE.Mesh {
  const box = new THREE.BoxGeometry(0.8, 0.8, 0.8);
  const items = looks.map((look, i) => ({
    position: { x: i % COLUMNS + 0.5, y: Math.floor(i / COLUMNS) + 0.5, z: 0 },
    look,
  }));
  if (instanced) return createInstancesObject(THREE, buildInstances(items), box);
  // Only the face toward the camera, so that a mirrored crate that was wound wrongly would leave a hole.
  const mesh = { positions: box.attributes.position.array, indices: box.index!.array.slice(24, 30) };
  const batch = buildBatch(items.map((item, i) => ({ ...item, mesh, scale: { x: i % 2 ? -1 : 1, y: 1, z: 1 } })));
  return createBatchObject(THREE, batch);
}

/** Returns the number of draw calls, and the linear red, green and blue bytes in the middle of each crate. */
export function drawWithThree(looks: Partial<Look>[], instanced: boolean): { calls: number; colors: number[][] } {
  const rows = Math.ceil(looks.length / COLUMNS), width = CELL_PIXELS * COLUMNS, height = CELL_PIXELS * rows;
  const renderer = new THREE.WebGLRenderer(), target = new THREE.WebGLRenderTarget(width, height);
  // Ambient light of π / 2 shows a surface at half its own colour.
  const scene = new THREE.Scene().add(createProps(looks, instanced), new THREE.AmbientLight(0xffffff, Math.PI / 2));
  renderer.setRenderTarget(target);
  renderer.render(scene, new THREE.OrthographicCamera(0, COLUMNS, rows, 0, -1, 1));
  const pixels = new Uint8Array(4 * width * height);
  renderer.readRenderTargetPixels(target, 0, 0, width, height, pixels);
  const colors = looks.map((_, i) => {
    const at = 4 * ((CELL_PIXELS * Math.floor(i / COLUMNS) + 2) * width + CELL_PIXELS * (i % COLUMNS) + 2);
    return [...pixels.subarray(at, at + 3)];
  });
  return { calls: renderer.info.render.calls, colors };
}
