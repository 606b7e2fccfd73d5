// What the three.js adapter does without a renderer. `tests/browser/three.browser.ts` draws with it.

import { assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
// @ts-types="@types/three"
import * as THREE from "three";
// @ts-types="@types/three/build/three.webgpu.d.ts"
import * as NODES from "three/webgpu";
import { generateDust, generateStars } from "../../dust/mod.ts";
import { createDustObject, createStarsObject } from "../../dust/three.ts";

const options = { seed: 4, density: 20 };

Deno.test("dust follows a camera on a ship, from a parent of its own, and shows the specks of that place", () => {
  for (const three of [THREE, NODES]) {
    const camera = new THREE.PerspectiveCamera(), dust = createDustObject(three, options);
    new THREE.Group().add(camera).position.set(100, 0, -7);
    new THREE.Group().add(dust).position.set(30, 0, 0);
    dust.update(camera, { offset: { x: 0, y: 1e9, z: 0 } });
    assertEquals(dust.getWorldPosition(new THREE.Vector3()).toArray(), [100, 0, -7]);
    assertEquals(
      dust.geometry.attributes.spriteCenter.array,
      generateDust({ x: 70, y: 1e9, z: -7 }, options).positions,
    );
  }
});

Deno.test("a streak is the velocity times the exposure, up to maxLength", () => {
  const dust = createDustObject(THREE, { ...options, exposure: 0.1, maxLength: 8 }),
    camera = new THREE.PerspectiveCamera();
  const shader = { ...THREE.ShaderLib.basic, uniforms: {} as Record<string, { value: THREE.Vector3 }> };
  dust.material.onBeforeCompile(shader as never, undefined as never);
  for (const [speed, length] of [[50, 5], [3e8, 8], [0, 0]]) {
    dust.update(camera, { velocity: { x: 0, y: speed, z: 0 } });
    assertAlmostEquals(shader.uniforms.spriteStreak.value.y, length);
  }
  assertEquals((dust.geometry.attributes.spriteCenter as THREE.BufferAttribute).version, 0);
});

Deno.test("stars lie between the camera's planes, in linear colours, and rays pass through them", () => {
  const stars = createStarsObject(THREE, { count: 10 }), sRgb = generateStars({ count: 10 }).colors;
  sRgb.forEach((value, i) =>
    assertAlmostEquals(stars.geometry.attributes.color.array[i], ((value + 0.055) / 1.055) ** 2.4, 1e-4)
  );
  for (const [near, far] of [[0.1, 2000], [1, 10], [1e3, 1e12]]) {
    stars.update(new THREE.PerspectiveCamera(50, 1, near, far));
    assertEquals([stars.scale.x > 2 * near, stars.scale.x < far], [true, true]);
  }
  assertEquals(
    new THREE.Raycaster(new THREE.Vector3(0.1, 0, 5), new THREE.Vector3(0, 0, -1)).intersectObject(stars),
    [],
  );
});

Deno.test("the adapter names what is wrong", () => {
  const dust = createDustObject(THREE, options), velocity = { x: NaN, y: 0, z: 0 };
  assertThrows(() => dust.update({ x: 0, y: 0, z: 0 } as never), TypeError, "camera must be a three.js Camera");
  assertThrows(() => dust.update(new THREE.PerspectiveCamera(), { velocity }), RangeError, "velocity.x must be finite");
  assertThrows(() => createDustObject(THREE, { exposure: -1 }), RangeError, "exposure");
  assertThrows(() => createStarsObject(THREE, { size: NaN }), RangeError, "size");
});
