// The shapes that the synthesiser is drawn with, in the frame of its panel: x right, y up, z out of the face.

import type { Mesh, Rgb, Vec3 } from "../../../mod.ts";
import { add, multiply, rotate, scale, turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { box, lathe, sphere } from "../../draw/shapes.ts";
import { traceText } from "../../draw/text.ts";

export type Line = readonly (readonly [x: number, y: number])[];

const UNTURNED = turn(vec3(0, 0, 1), 0);
const QUAD = [0, 1, 2, 0, 2, 3];
const meshes = new Map<string, Mesh>();

function cached(parts: unknown[], build: () => Mesh): Mesh {
  const key = parts.join();
  if (!meshes.has(key)) meshes.set(key, build());
  return meshes.get(key)!;
}

/** Moves models from a frame of their own into their parent's. */
export function placed(models: readonly Model[], position: Vec3, rotation = UNTURNED, size = 1): Model[] {
  return models.map((model) => ({
    ...model,
    pose: {
      position: model.pose ? add(position, rotate(rotation, scale(model.pose.position, size))) : position,
      rotation: multiply(rotation, model.pose?.rotation ?? UNTURNED),
      scale: size * Number(model.pose?.scale ?? 1),
    },
  }));
}

/** A rounded block, the middle of whose front is at `front`. */
export function slab(
  front: Vec3,
  width: number,
  height: number,
  thickness: number,
  color: Rgb,
  rounding = 0.004,
): Model {
  const mesh = cached([width, height, thickness, rounding], () => box(width, height, thickness, rounding));
  return { mesh, color, pose: { position: vec3(front.x, front.y, front.z - thickness / 2) }, gloss: 0.2 };
}

/** A bevelled disc, the middle of whose front is at `front`. */
export function disc(front: Vec3, radius: number, thickness: number, color: Rgb): Model {
  const bevel = Math.min(radius, thickness) / 4;
  const mesh = cached([radius, thickness], () =>
    lathe(
      [[radius, -thickness], [radius, -bevel], [radius - bevel, 0], [radius - 1.2 * bevel, 0], [0, 0]],
      radius > 0.01 ? 40 : 10,
    ));
  return { mesh, color, pose: { position: front, rotation: turn(vec3(1, 0, 0), Math.PI / 2) }, gloss: 0.45 };
}

export function ball(center: Vec3, radius: number, color: Rgb): Model {
  return { mesh: cached(["ball", radius], () => sphere(radius, 20)), color, pose: { position: center }, gloss: 0.6 };
}

/** Flat lines, as a square-ended strip for each segment. */
function ribbon(lines: readonly Line[], thickness: number): Mesh {
  const segments = lines.reduce((sum, line) => sum + line.length - 1, 0);
  const positions = new Float32Array(12 * segments), normals = new Float32Array(12 * segments);
  const indices = new Uint16Array(6 * segments);
  let segment = 0;
  for (const line of lines) {
    for (let i = 1; i < line.length; i++, segment++) {
      const [ax, ay] = line[i - 1], [bx, by] = line[i], heading = Math.atan2(by - ay, bx - ax);
      const u = Math.cos(heading) * thickness / 2, v = Math.sin(heading) * thickness / 2;
      for (let corner = 0; corner < 4; corner++) {
        // The ends overshoot a little, which closes the gaps at bends.
        const isEnd = corner === 1 || corner === 2, along = isEnd ? 0.6 : -0.6, across = corner < 2 ? 1 : -1;
        const at = 3 * (4 * segment + corner);
        positions[at] = (isEnd ? bx : ax) + along * u + across * v;
        positions[at + 1] = (isEnd ? by : ay) + along * v - across * u;
        normals[at + 2] = 1;
      }
      for (let k = 0; k < 6; k++) indices[6 * segment + k] = 4 * segment + QUAD[k];
    }
  }
  return { positions, normals, uvs: new Float32Array(8 * segments), indices };
}

function printed(mesh: Mesh, on: Vec3, color: Rgb): Model {
  return { mesh, color, pose: { position: vec3(on.x, on.y, on.z + 0.0003) }, gloss: 0, castsShadow: false };
}

/** Lines printed on a surface. */
export function strokes(on: Vec3, lines: readonly Line[], thickness: number, color: Rgb): Model {
  return printed(ribbon(lines, thickness), on, color);
}

/** Text printed on a surface, so that it takes the light and the finger hides it. */
export function label(on: Vec3, text: string, color: Rgb, align: "left" | "center" = "center", size = 0.009): Model {
  const mesh = cached([text, align, size], () => ribbon(traceText(text, { size, align }), size / 6.5));
  return printed(mesh, vec3(on.x, on.y - size / 2, on.z), color);
}

/** The same model, giving off its colour instead of taking the light. */
export function lit(model: Model): Model {
  return { ...model, color: { r: 0.15, g: 0.15, b: 0.15 }, glow: model.color };
}

/** Cuts an unturned model down to what lies within `limit` of y = 0, by flattening the rest onto that edge. */
export function cropped(model: Model, limit: number): Model {
  const y = model.pose?.position.y ?? 0;
  const positions = model.mesh.positions.map((value, i) =>
    i % 3 === 1 ? Math.min(limit - y, Math.max(-limit - y, value)) : value
  );
  return { ...model, mesh: { ...model.mesh, positions } };
}
