// Checks what a strand is made of, fills in its defaults, and says how near strands of it must be to matter.

import { fieldOf, type Name, readNumber, readObject, readRgb } from "../../_internal/check.ts";
import type { Rgb } from "../../_internal/types.ts";
import { LARGEST, SMALLEST } from "../_limits.ts";
import type { Cream } from "../cream.ts";
import type { CreamMaterial } from "../cream_material.ts";

export type Material = Required<CreamMaterial>;
export type Settings = Cream["settings"];

export const EARTH_GRAVITY = 9.81;
/** Whipped cream is half air. In kilograms a cubic metre. */
const DENSITY = 500;
/** The length in radii over which a strand's own weight bends it, (stiffness / weight a metre)^(1/3). */
const BENDING_RADII = 2;
const BREAKING_RADII = 200;
/**
 * A nozzle's speed grows with the radius. Above this one, in metres, cream's momentum pulls harder than its weight, so
 * each metre more adds so many times the strength.
 */
const MOMENTUM_RADIUS = 0.25, STRENGTH_A_METRE = 300;
/** How far cream of stickiness 1 sinks into cream, as a share of the diameter. The stars' points interlock. */
const SINKING = 0.25;
const CLING_RADII = 0.25;
const SLACK_RADII = 0.1;

const CREAM = { radius: 0.01, drag: 1, stickiness: 1, friction: 0.6 };
const WHITE = { r: 1, g: 1, b: 1 };

/** Fields are named under `owner`, if there is one, and four of them default to those of `base`. */
export function readMaterial(action: string, owner: Name | null, given: CreamMaterial, base = CREAM): Material {
  const read = (field: keyof Material, fallback: number, min: number, max: number) => {
    const value = given[field] === undefined ? fallback : given[field];
    return Math.min(readNumber(action, owner ? fieldOf(owner, field) : field, value, min, max), Number.MAX_VALUE);
  };
  const radius = read("radius", base.radius, SMALLEST, 1000), stickiness = read("stickiness", base.stickiness, 0, 1);
  const spacing = read("spacing", 1.25 * radius, radius / 4, 16 * radius);
  const mass = read("mass", DENSITY * Math.PI * radius * radius * spacing, 1e-20, 1e20);
  const weight = mass / spacing * EARTH_GRAVITY;
  const strength = weight * BREAKING_RADII * radius * (1 + STRENGTH_A_METRE * Math.max(radius - MOMENTUM_RADIUS, 0));
  return {
    radius,
    spacing,
    taper: read("taper", 3 * radius, 0, LARGEST),
    mass,
    drag: read("drag", base.drag, 0, LARGEST),
    stretchStiffness: read("stretchStiffness", Infinity, 1e-30, Infinity),
    bendStiffness: read("bendStiffness", weight * (BENDING_RADII * radius) ** 3, 0, Infinity),
    breakingForce: read("breakingForce", stickiness > 0 ? strength : Infinity, 1e-30, Infinity),
    stickiness,
    friction: read("friction", base.friction, 0, LARGEST),
  };
}

/** The material of a nozzle or a strand, which is null for the world's. */
export function readOwnMaterial(
  action: string,
  name: Name,
  given: CreamMaterial | undefined,
  settings: Settings,
): Material | null {
  return given === undefined ? null : readMaterial(action, name, readObject(action, name, given), settings);
}

/** Checks a strand's colour, which is white unless given. */
export function readColor(action: string, name: Name, color: Rgb = WHITE): Rgb {
  return readRgb(action, name, color);
}

/** A copy of a material, without the other fields that the world's settings have. */
export function pickMaterial(material: Material): Material {
  const { gravity: _g, budget: _b, whenFull: _w, dropBelow: _d, substeps: _s, ...rest } = material as Settings;
  return rest;
}

export function isSameMaterial(a: Material | null, b: Material | null): boolean {
  if (a === b || a === null || b === null) return a === b;
  return (Object.keys(a) as (keyof Material)[]).every((field) => a[field] === b[field]);
}

/** The gap within which cream that has touched something still clings to it. */
export function clingOf({ radius, stickiness }: Material): number {
  return stickiness > 0 ? CLING_RADII * radius : 0;
}

/** Axes this far apart touch. Between two materials it is the mean. */
export function thicknessOf({ radius, stickiness }: Material): number {
  return 2 * radius * (1 - SINKING * stickiness);
}

/** Axes this far apart are watched, even if they are not closing. */
export function reachOf(material: Material, canCling = true): number {
  return thicknessOf(material) + Math.max(canCling ? clingOf(material) : 0, SLACK_RADII * material.radius);
}
