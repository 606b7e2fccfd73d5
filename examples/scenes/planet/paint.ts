// Paints the scene with a ray for each pixel. Noise is sampled just where the rays land, so it is sharp at any zoom.

import type { Rgb, Vec3 } from "../../../tint/mod.ts";
import { type Camera, rayThrough } from "../../draw/camera.ts";
import { mixColors } from "../../draw/color.ts";
import {
  add,
  addScaled,
  clamp,
  dot,
  length,
  normalize,
  randomAt,
  scale,
  smoothstep,
  subtract,
  vec3,
} from "../../draw/math.ts";
import { type Ground, surveyGround, type World } from "./ground.ts";
import { addLight, airMass, BLACK, expose, filter, linear, SCALE_HEIGHT, sunlight, throughAir } from "./light.ts";
import { surveyMoon } from "./moon.ts";
import { overcastAt, type Sky, skyFor, swirl, type Weather } from "./sky.ts";
import { surveySpace } from "./space.ts";

/** All that decides a picture. The camera's viewport may lie off centre. */
export interface View extends World, Weather {
  readonly camera: Camera;
  readonly width: number;
  readonly height: number;
}

/** How a ray meets a sphere, or passes it. */
interface Hit {
  /** Where it lands, or the place under its closest approach. */
  readonly up: Vec3;
  /** Of the closest approach, in radii. */
  readonly altitude: number;
  /** The share of the pixel that the sphere covers. */
  readonly covered: number;
  /** Its place among the points at which the sphere's noise is sampled. */
  readonly index: number;
}

/** In the planet's radii. */
const CLOUD_HEIGHT = 0.009, MOON_RADIUS = 0.22, MOON = vec3(-2.35, -0.05, -3);
const SKYLIGHT = linear(0x5878b0), NIGHT = linear(0x10162a), LAMPLIGHT = linear(0xffb45a);
const WIDEST_SKY = 4096;

/**
 * Casts rays from `eye` at a sphere of radius 1 at the origin, and lists the points where they land. A ray that passes
 * far from it has no hit.
 */
function castRays(eye: Vec3, directions: readonly Vec3[], pixel: number) {
  const points = new Float32Array(3 * directions.length);
  let count = 0;
  const hits = directions.map((direction): Hit | undefined => {
    const closest = addScaled(eye, direction, Math.max(0, -dot(eye, direction))), distance = length(closest);
    if (distance > 1 + 12 * SCALE_HEIGHT) return undefined;
    const up = distance > 1
      ? scale(closest, 1 / distance)
      : addScaled(closest, direction, -Math.sqrt(1 - distance * distance));
    const covered = clamp(0.5 - (distance - 1) / pixel), index = covered > 0 ? count++ : -1;
    if (covered > 0) points[3 * index] = up.x, points[3 * index + 1] = up.y, points[3 * index + 2] = up.z;
    return { up, altitude: distance - 1, covered, index };
  });
  return { hits, points: points.subarray(0, 3 * count) };
}

function shadeGround(ground: Ground, up: Vec3, toEye: Vec3, sun: Vec3, shadow: number): Rgb {
  const sunHeight = dot(up, sun), direct = addLight(BLACK, sunlight(sunHeight), 1 - 0.8 * shadow);
  const ambient = addLight(NIGHT, SKYLIGHT, 0.5 * smoothstep(-0.15, 0.4, sunHeight));
  // Toward the limb a pixel spans many slopes, which would sparkle.
  const normal = addScaled(up, subtract(ground.normal, up), smoothstep(0, 0.45, dot(up, toEye)));
  const lit = filter(ground.color, addLight(ambient, direct, Math.max(0, dot(normal, sun))));
  const facing = Math.max(0, dot(up, normalize(add(sun, toEye))));
  const glint = facing < 0.9 ? 0 : 0.16 * facing ** 300 + 0.03 * facing ** 60;
  const lamps = 2.2 * ground.lamps * smoothstep(0.06, -0.1, sunHeight);
  return addLight(addLight(lit, direct, ground.water * glint), LAMPLIGHT, lamps);
}

/** The ground at `up`, under the clouds and the air between it and the eye. */
function shadePlanet(ground: Ground, sky: Sky, up: Vec3, drift: Vec3, toEye: Vec3, sun: Vec3): Rgb {
  const sunHeight = dot(up, sun), eyeHeight = dot(up, toEye);
  const cloudsToward = (direction: Vec3, height: number) =>
    overcastAt(sky, addScaled(up, direction, CLOUD_HEIGHT / Math.max(height, 0.25)), drift);
  const shadow = sunHeight > -0.1 ? cloudsToward(sun, sunHeight).opacity : 0;
  const { opacity, brightness } = cloudsToward(toEye, eyeHeight);
  const glow = addLight(NIGHT, SKYLIGHT, 0.7 * smoothstep(-0.15, 0.4, sunHeight));
  const cloud = addLight(glow, sunlight(sunHeight), brightness * (0.45 + 0.6 * Math.max(0, sunHeight)));
  return throughAir(
    mixColors(shadeGround(ground, up, toEye, sun, shadow), cloud, opacity),
    airMass(eyeHeight),
    sunHeight,
  );
}

/** How much of the planet's surface a pixel spans, away from the limb. */
function pixelOnPlanet({ position, focalLength }: Camera): number {
  return (length(position) - 0.8) / focalLength;
}

/** The light that reaches each pixel of a row. */
function traceRow(view: View, sky: Sky, y: number): Rgb[] {
  const { camera, sun, seed } = view;
  const eye = camera.position;
  const angle = 1 / camera.focalLength;
  const pixel = pixelOnPlanet(camera);
  const directions = Array.from({ length: view.width }, (_, x) => rayThrough(camera, x + 0.5, y + 0.5).direction);
  const fromMoon = scale(subtract(eye, MOON), 1 / MOON_RADIUS);
  const isMoonInFront = length(subtract(eye, MOON)) < length(eye);
  const planet = castRays(eye, directions, pixel), moon = castRays(fromMoon, directions, angle * length(fromMoon));
  const groundAt = surveyGround(planet.points, pixel, view), driftAt = swirl(planet.points, seed);
  const moonAt = surveyMoon(moon.points, seed, sun), spaceAt = surveySpace(directions, angle, seed);

  function overMoon(behind: Rgb, x: number): Rgb {
    const hit = moon.hits[x];
    return hit?.covered ? mixColors(behind, moonAt(hit.index, hit.up), hit.covered) : behind;
  }

  function overPlanet(behind: Rgb, x: number): Rgb {
    const hit = planet.hits[x];
    if (!hit) return behind;
    const { up, altitude, covered, index } = hit;
    const ground = covered > 0
      ? shadePlanet(groundAt(index, up), sky, up, driftAt(index), scale(directions[x], -1), sun)
      : BLACK;
    if (covered === 1) return ground;
    const halo = throughAir(behind, airMass(0) * Math.exp(-Math.max(0, altitude) / SCALE_HEIGHT), dot(up, sun));
    return mixColors(halo, ground, covered);
  }

  return directions.map((_, x) =>
    isMoonInFront ? overMoon(overPlanet(spaceAt(x), x), x) : overPlanet(overMoon(spaceAt(x), x), x)
  );
}

/** The bytes of some rows of the picture. */
export function paintRows(view: View, first: number, rows: number): Uint8ClampedArray {
  const data = new Uint8ClampedArray(4 * view.width * rows);
  const sky = skyFor(view, Math.min(WIDEST_SKY, 8 * Math.ceil(0.95 / pixelOnPlanet(view.camera))));
  for (let y = first, at = 0; y < first + rows; y++) {
    for (const { r, g, b } of traceRow(view, sky, y)) {
      // A little grain hides the steps between dark shades.
      const grain = randomAt(first, at) - 0.5;
      data[at++] = expose(r) + grain;
      data[at++] = expose(g) + grain;
      data[at++] = expose(b) + grain;
      data[at++] = 255;
    }
  }
  return data;
}
