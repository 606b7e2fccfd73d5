// @ts-types="@types/three"
import * as THREE from "three";
import { assert, assertEquals, assertThrows } from "@std/assert";
import { createTrail, extendTrail } from "../../../gravity/mod.ts";
import { createPathsObject } from "../../../gravity/three.ts";
import { vec } from "../reference.ts";

function drawn({ geometry }: THREE.LineSegments): number[] {
  return [...geometry.attributes.position.array.slice(0, 3 * geometry.drawRange.count)];
}

Deno.test("createPathsObject() draws each path apart, from its offset, with bounds that follow", () => {
  const trail = [[1], [2], [2, 1]].reduce((so, point) => extendTrail(so, vec(point)), createTrail());
  const far = { points: Float64Array.of(1e12, 0, 0, 1e12 + 0.5, 0, 0), offset: vec([-1e12, 7]) };
  const lines = createPathsObject(THREE, [trail, { points: new Float64Array() }, far], {
    color: new THREE.Color("red"),
  });
  assertEquals(drawn(lines), [1, 0, 0, 2, 0, 0, 2, 0, 0, 2, 1, 0, 0, 7, 0, 0.5, 7, 0]);
  assertEquals([lines.geometry.boundingBox!.max.toArray(), lines.material.color.getHex()], [[2, 7, 0], 0xff0000]);
  lines.update([far]);
  assertEquals([drawn(lines), lines.geometry.boundingBox!.max.toArray()], [[0, 7, 0, 0.5, 7, 0], [0.5, 7, 0]]);
  lines.update([]);
  assertEquals(drawn(lines), []);
});

Deno.test("createPathsObject() uploads only what moved, and frees a buffer that it outgrows", () => {
  const line = (...xs: number[]) => [{ points: Float64Array.from(xs.flatMap((x) => [x, 0, 0])) }];
  const lines = createPathsObject(THREE, line(1, 2, 3)), { geometry } = lines;
  const position = geometry.attributes.position as THREE.BufferAttribute, { version } = position;
  position.clearUpdateRanges();
  lines.update(line(1, 2, 3));
  assertEquals(position.version, version);
  lines.update(line(1, 2, 4));
  assertEquals(position.updateRanges, [{ start: 9, count: 3 }]);
  let isFreed = false;
  geometry.addEventListener("dispose", () => isFreed = true);
  lines.update(line(1, 2, 3, 4, 5));
  assert(isFreed);
  assertEquals(drawn(lines).filter((_, i) => i % 3 === 0), [1, 2, 2, 3, 3, 4, 4, 5]);
});

Deno.test("createPathsObject() names a bad path, and keeps what it drew", () => {
  const good = { points: Float32Array.of(0, 0, 0, 1, 1, 1) }, lines = createPathsObject(THREE, [good]);
  assertThrows(() => lines.update([{ points: Float32Array.of(5, 5, 5, 0, NaN, 0) }]), RangeError, "paths[0].points[4]");
  assertThrows(() => lines.update([good, { points: new Float32Array(4) }]), RangeError, "paths[1].points");
  assertThrows(() => lines.update([JSON.parse(JSON.stringify(good))]), TypeError, "JSON");
  assertEquals(drawn(lines), [...good.points]);
});
