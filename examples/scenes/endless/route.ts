// A course along a river, from the mountains to the sea.

import {
  generateTerrainTile,
  getTerrainHeight,
  getTerrainRivers,
  type TerrainTile,
  type TerrainWorldOptions,
  type Vec3,
} from "../../../noise/mod.ts";
import { add, addScaled, length, normalize, scale, subtract, vec3 } from "../../draw/math.ts";

/** Where the flight is, and which way it heads, in radians about y. */
export interface Flight {
  readonly position: Vec3;
  readonly yaw: number;
}

/** The level at which the river is chosen, and the one at which it is followed. */
const SURVEY_LEVEL = 6, ROUTE_LEVEL = 4;
/** Metres between the points of a route. */
const SPACING = 100;
/** In points: how far the course is smoothed, how far ahead it looks, and how far out to sea it goes. */
const SMOOTHING = 4, LOOK_AHEAD = 14, OUT_TO_SEA = 25;
/** In the choice of a river, a metre of height at its spring, or of depth off its mouth, is worth this much length. */
const HEIGHT_WORTH = 45, DEPTH_WORTH = 150, DEEP_ENOUGH = 80;

const keyOf = ({ x, z }: Vec3): string => `${x} ${z}`;

/** The rivers of one level, whose tiles are made as they are asked for. */
function surveyRivers(world: TerrainWorldOptions, level: number) {
  const side = world.size! * 2 ** level, downstream = new Map<string, Vec3>();
  const tiles = new Map<string, { tile: TerrainTile; points: Vec3[] }>();
  function load(x: number, z: number) {
    const column = Math.floor(x / side), row = Math.floor(z / side), name = `${column} ${row}`;
    if (tiles.has(name)) return tiles.get(name)!;
    const tile = generateTerrainTile({ ...world, level, column, row });
    const points = getTerrainRivers(tile, { riverFlow: 0.05 }).flatMap(({ points, flow }) => {
      const river = Array.from(flow, (_, n) => vec3(points[3 * n], points[3 * n + 1], points[3 * n + 2]));
      river.slice(1).forEach((next, n) => downstream.set(keyOf(river[n]), next));
      return river;
    });
    return tiles.set(name, { tile, points }).get(name)!;
  }
  /** A river that leaves a tile goes on in the next from the very same point. */
  function follow(start: Vec3): Vec3[] {
    const course = [start];
    for (const { x, z } of course) {
      if (x % side === 0 || z % side === 0) { for (const nudge of [-1, 1]) load(x + nudge, z + nudge); }
      const next = downstream.get(keyOf({ x, y: 0, z }));
      if (next) course.push(next);
    }
    return course;
  }
  return { side, load, follow };
}

/** Points `SPACING` apart along a course, and on past its end. */
function resample(course: readonly Vec3[]): Vec3[] {
  const points = [course[0]];
  for (const point of course) {
    for (let way; length(way = subtract(point, points.at(-1)!)) >= SPACING;) {
      points.push(addScaled(points.at(-1)!, normalize(way), SPACING));
    }
  }
  const last = points.at(-1)!, heading = normalize({ ...subtract(last, points.at(-LOOK_AHEAD) ?? points[0]), y: 0 });
  return [...points, ...Array.from({ length: OUT_TO_SEA }, (_, n) => addScaled(last, heading, (n + 1) * SPACING))];
}

function findNearest(points: readonly Vec3[], to: Vec3): number {
  const gaps = points.map((point) => length(subtract(point, to)));
  return gaps.indexOf(Math.min(...gaps));
}

/** Picks a long river near the origin that runs from high ground to the open sea. */
export function findRoute(world: TerrainWorldOptions, progress: (fraction: number) => void): Vec3[] {
  const survey = surveyRivers(world, SURVEY_LEVEL), reach = survey.side / 2;
  const starts = [[-1, -1], [-1, 1], [1, -1], [1, 1]].flatMap(([x, z], n) => {
    progress(n / 5);
    return survey.load(reach * x, reach * z).points;
  });
  let best = { start: vec3(0, 0, 0), score: -Infinity };
  for (const start of starts.filter((_, n) => n % 3 === 0)) {
    const course = survey.follow(start), route = resample(course), { x, z } = route.at(-1)!;
    const depth = course.at(-1)!.y === 0 ? -getTerrainHeight(survey.load(x, z).tile, x, z) : -Infinity;
    const score = route.length * SPACING + HEIGHT_WORTH * start.y + DEPTH_WORTH * Math.min(DEEP_ENOUGH, depth);
    if (score >= best.score) best = { start, score };
  }
  progress(4 / 5);
  // The finer level may break the river at a small lake. The survey then says where to pick it up again.
  const finer = surveyRivers(world, ROUTE_LEVEL), course: Vec3[] = [];
  for (let ahead = survey.follow(best.start); ahead.length > 0 && course.at(-1)?.y !== 0;) {
    const { points } = finer.load(ahead[0].x, ahead[0].z);
    course.push(...finer.follow(points[findNearest(points, ahead[0])] ?? ahead[0]));
    ahead = ahead.slice(findNearest(ahead, course.at(-1)!) + 2);
  }
  const route = resample(course);
  return route.map((_, n) => {
    const around = route.slice(Math.max(0, n - SMOOTHING), n + SMOOTHING + 1);
    return scale(around.reduce(add), 1 / around.length);
  });
}

/** The flight after that many metres. At the end it turns and flies back up the river. */
export function placeOnRoute(route: readonly Vec3[], flown: number): Flight {
  const last = route.length - 1;
  function pointAt(index: number): Vec3 {
    const folded = last - Math.abs(index % (2 * last) - last), before = Math.min(last - 1, Math.floor(folded));
    return addScaled(route[before], subtract(route[before + 1], route[before]), folded - before);
  }
  const index = flown / SPACING, along = last - Math.abs(index % (2 * last) - last);
  const from = Math.min(along, Math.max(0, last - LOOK_AHEAD));
  const way = subtract(pointAt(from + LOOK_AHEAD), pointAt(from));
  // Half a turn, spread over the stretch around each end.
  const turns = Math.round(index / last), past = Math.max(-1, Math.min(1, (index - turns * last) / LOOK_AHEAD));
  const turned = turns === 0 ? 0 : turns - 0.5 + Math.sin(past * Math.PI / 2) / 2;
  return { position: pointAt(index), yaw: Math.atan2(-way.x, -way.z) + Math.PI * turned };
}
