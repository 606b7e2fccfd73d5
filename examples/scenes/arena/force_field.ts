// The border as a fence of unseen hexagons, which light up around each glow and in a ring after a hit.

import type { BorderCorner, BorderGlow, Vec3 } from "../../../gravity/mod.ts";
import { hex } from "../../draw/color.ts";
import { addScaled, length, normalize, smoothstep, subtract, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";

export interface Ripple {
  readonly point: Vec3;
  /** Seconds since the hit. */
  readonly age: number;
}

const CELL = 0.8, ROWS = 10, GLOW_REACH = 5, RIPPLE_SPEED = 14, RIPPLE_SECONDS = 0.7;

/** Returns the function that makes the fence's model for one frame. */
export function buildForceField(corners: readonly BorderCorner[]): (glows: BorderGlow[], ripple?: Ripple) => Model {
  const centers: Vec3[] = [], positions: number[] = [];
  corners.forEach((corner, wall) => {
    const start = vec3(corner.x, 0, corner.z), end = corners[(wall + 1) % corners.length];
    const span = subtract(vec3(end.x, 0, end.z), start), along = normalize(span);
    const columns = Math.round(length(span) / CELL), width = length(span) / columns;
    for (let row = 0; row < ROWS; row++) {
      for (let column = row % 2 ? 1 : 0.5; column < columns; column++) {
        const center = { ...addScaled(start, along, column * width), y: (0.55 + 0.866 * row) * CELL };
        centers.push(center);
        for (let i = 0; i < 6; i++) {
          const { x, y, z } = addScaled(center, along, 0.5 * width * Math.sin(i * Math.PI / 3));
          positions.push(x, y + 0.5 * CELL * Math.cos(i * Math.PI / 3), z);
        }
      }
    }
  });
  const mesh = {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(positions, (_, i) => i % 3 === 1 ? 1 : 0),
  };

  return (glows, ripple) => {
    const opacity = new Float32Array(6 * centers.length), glow = new Float32Array(18 * centers.length);
    const indices: number[] = [];
    centers.forEach((center, cell) => {
      const from = (point: Vec3): number => length(subtract(center, { ...point, y: point.y + 1 }));
      let light = Math.max(0, ...glows.map(({ point, strength }) => strength * smoothstep(GLOW_REACH, 0, from(point))));
      if (ripple) {
        const fading = smoothstep(RIPPLE_SECONDS, 0, ripple.age);
        light += 0.7 * fading * smoothstep(1.1, 0, Math.abs(from(ripple.point) - RIPPLE_SPEED * ripple.age));
      }
      if (light < 0.02) return;
      for (let i = 2; i < 6; i++) indices.push(6 * cell, 6 * cell + i - 1, 6 * cell + i);
      opacity.fill(Math.min(0.95, light), 6 * cell, 6 * cell + 6);
      for (let i = 0; i < 6; i++) glow.set([0.15 + 0.65 * light * light, 0.7 + 0.35 * light, 1.1], 18 * cell + 3 * i);
    });
    return {
      mesh: { ...mesh, indices: Uint32Array.from(indices) },
      color: hex(0),
      gloss: 0,
      glow,
      opacity,
      doubleSided: true,
    };
  };
}
