// How the sundae and the can look.

import { buildStrandMesh, type CreamNozzle, type Mesh, type Quat, type Vec3 } from "../../../cream/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { add, addScaled, cross, dot, normalize, randomAt, scale, turn, vec3 } from "../../draw/math.ts";
import type { Lighting, Model } from "../../draw/render.ts";
import { capsule, lathe, plane, sphere } from "../../draw/shapes.ts";
import { SCOOPS, TUB } from "./tub.ts";

export const LIGHTING: Lighting = {
  sun: vec3(-0.6, 0.62, 0.55),
  skyColor: hex(0xc4bcb8),
  groundColor: hex(0xb09c8c),
};

export const TABLE: Model = { mesh: plane(4, 4), color: hex(0x58b3b0), gloss: 0.1, castsShadow: false };

export function creamModel(mesh: Model["mesh"]): Model {
  return { mesh, color: hex(0xfff9ec), gloss: 0.35, softness: 1 };
}

function randomDirection(key: number, i: number): Vec3 {
  const y = 2 * randomAt(key, 2 * i) - 1, angle = 2 * Math.PI * randomAt(key, 2 * i + 1), across = Math.sqrt(1 - y * y);
  return vec3(across * Math.cos(angle), y, across * Math.sin(angle));
}

/** A ball roughened by a sum of waves, and most of all in a skirt round its foot, as a scoop leaves it. */
function scoopModel({ center, radius, color }: typeof SCOOPS[number], key: number): Model {
  const mesh = sphere(1, 48), colors = new Float32Array(mesh.positions.length);
  const waves = Array.from({ length: 30 }, (_, i) => scale(randomDirection(key, i), 5 + 0.8 * i));
  for (let at = 0; at < colors.length; at += 3) {
    const out = vec3(mesh.normals[at], mesh.normals[at + 1], mesh.normals[at + 2]);
    const offset = (out.y + 0.2) / 0.14, skirt = Math.exp(-offset * offset), roughness = 0.04 + 0.12 * skirt;
    let height = 0.09 * skirt, slope = vec3(0, -1.3 * offset * skirt, 0);
    waves.forEach((wave, i) => {
      const size = roughness / Math.sqrt(dot(wave, wave)), phase = dot(wave, out) + i * i;
      height += size * Math.sin(phase);
      slope = addScaled(slope, wave, size * Math.cos(phase));
    });
    const position = addScaled(center, out, radius * (1 + height));
    const normal = normalize(addScaled(scale(out, 1 + dot(slope, out)), slope, -1));
    const { r, g, b } = mixColors(hex(color), hex(0xfff1dc), Math.min(0.2, Math.max(0, 1.5 * height)));
    mesh.positions.set([position.x, position.y, position.z], at);
    mesh.normals.set([normal.x, normal.y, normal.z], at);
    colors.set([r, g, b], at);
  }
  return { mesh, colors, gloss: 0.25, softness: 0.6 };
}

function sprinkles({ center, radius }: typeof SCOOPS[number], key: number): Model[] {
  const mesh = capsule(0.0015, 0.006, 6), colors = [0xffffff, 0xffd23f, 0xee4266, 0x3bb5e8, 0xff8c42];
  return Array.from({ length: 90 }, (_, i) => randomDirection(key, i)).filter(({ y }) => y > 0.1).map((out, i) => {
    const along = normalize(cross(out, randomDirection(key + 1, i)));
    const pose = { position: addScaled(center, out, 1.02 * radius), rotation: upTo(along) };
    return { mesh, pose, color: hex(colors[i % colors.length]), gloss: 0.6 };
  });
}

/** The rotation that takes y to a direction. */
function upTo({ x, y, z }: Vec3): Quat {
  return turn(vec3(z, 0, -x), Math.acos(y));
}

/** Paints each vertex by its texture coordinates. */
function painted(mesh: Mesh, colorAt: (u: number, v: number) => number): Model {
  const colors = new Float32Array(mesh.positions.length);
  for (let i = 0; i < colors.length / 3; i++) {
    const { r, g, b } = hex(colorAt(mesh.uvs[2 * i], mesh.uvs[2 * i + 1]));
    colors.set([r, g, b], 3 * i);
  }
  return { mesh, colors };
}

function tubModels(): Model[] {
  const { height, baseRadius, rimRadius, fillHeight } = TUB, stripes = 22;
  const wall = lathe([[baseRadius, 0], [rimRadius, height]], 16 * stripes);
  const rim = Array.from({ length: 12 }, (_, i) => {
    return vec3(rimRadius * Math.cos(i * Math.PI / 6), height, rimRadius * Math.sin(i * Math.PI / 6));
  });
  const round = { innerRatio: 1, twist: 0, wobble: 0 }, paper = hex(0xfffaf2);
  return [
    painted(wall, (u) => Math.round(u * 16 * stripes) % 16 < 8 ? 0xe8476a : 0xfffaf2),
    { mesh: buildStrandMesh(rim, { ...round, radius: 0.005, closed: true, subdivisions: 5 }), color: paper },
    { mesh: lathe([[rimRadius, height], [rimRadius - 0.008, fillHeight]], 48), color: paper },
    { mesh: lathe([[rimRadius - 0.007, fillHeight], [0, fillHeight]], 48), color: hex(0xf7e3b5), softness: 0.6 },
  ];
}

function garnish(): Model[] {
  const wafer = buildStrandMesh([-0.085, 0.07, -0.06, -0.16, 0.22, -0.085], {
    radius: 0.009,
    innerRatio: 1,
    starPoints: 8,
    twist: 260,
    wobble: 0,
    taper: 0,
    subdivisions: 100,
  });
  const cherries = [vec3(0, 0.083, 0.11), vec3(0.2, 0.014, 0.06), vec3(-0.2, 0.014, 0.04)].flatMap(
    (position, i): Model[] => {
      const lean = i === 1 ? 1 : -1;
      const stem = [vec3(0, 0.01, 0), vec3(0.003 * lean, 0.03, 0), vec3(0.014 * lean, 0.046, 0.004)].map((p) =>
        add(position, p)
      );
      return [
        { mesh: sphere(0.0155, 20), pose: { position, scale: vec3(1, 0.92, 1) }, color: hex(0xc4102c), gloss: 0.9 },
        {
          mesh: buildStrandMesh(stem, { radius: 0.001, starPoints: 4, innerRatio: 1, twist: 0, wobble: 0, taper: 0 }),
          color: hex(0x6d5a22),
        },
      ];
    },
  );
  return [painted(wafer, (u) => u > 0.3 && u < 0.6 ? 0x5a301b : 0xe6b566), ...cherries];
}

export function sundaeModels(seed: number): Model[] {
  const scoops = SCOOPS.flatMap((scoop, i) => [scoopModel(scoop, 8 * seed + i), ...sprinkles(scoop, 8 * seed + i + 3)]);
  return [...tubModels(), ...scoops, ...garnish()];
}

/** From the nozzle's mouth up. */
const CAN: Model[] = [
  { mesh: lathe([[0, 0], [0.0085, 0], [0.0085, 0], [0.0075, 0.03], [0.012, 0.036], [0.012, 0.044]], 20), gloss: 0.6 },
  {
    mesh: lathe([[0.012, 0.042], [0.017, 0.043], [0.018, 0.049], [0.027, 0.056], [0.032, 0.066], [0.034, 0.067], [
      0.034,
      0.071,
    ]]),
    color: hex(0xd5d9df),
    gloss: 0.9,
  },
  { mesh: lathe([[0.033, 0.071], [0.033, 0.2], [0.033, 0.2], [0, 0.2]]), color: hex(0xd92b3f), gloss: 0.8 },
  { mesh: lathe([[0.0335, 0.1], [0.0335, 0.15]]), color: hex(0xfff6e6), gloss: 0.8 },
];

export function canModels({ position, direction = vec3(0, -1, 0) }: CreamNozzle): Model[] {
  const out = normalize(direction);
  const pose = { position: addScaled(position, out, 0.006), rotation: upTo(scale(out, -1)) };
  return CAN.map((model) => ({ ...model, pose }));
}
