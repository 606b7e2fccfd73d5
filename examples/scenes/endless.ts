import { type TerrainTilePlace, terrainTilesAround, type TerrainWorldOptions, type Vec3 } from "../../noise/mod.ts";
import { defineScene } from "../scene.ts";
import { drawLand } from "./endless/draw.ts";
import { buildPatch, type Patch } from "./endless/patch.ts";
import { findRoute, placeOnRoute } from "./endless/route.ts";

const DETAIL = 0.8, TILES_PER_JOB = 12;
/** In metres: how far down the river the flight starts, and how far behind it the camera and the finest tiles lie. */
const START = 2600, BEHIND = 2200, FINEST_BEHIND = 600;
/** The share of the wait at the start that goes to choosing a river. */
const ROUTE_SHARE = 0.15;

/** A tile needs a new mesh when the levels of its neighbours change. */
const nameOf = ({ key, coarser }: TerrainTilePlace): string => `${key} ${coarser}`;

function listTiles(world: TerrainWorldOptions, route: readonly Vec3[], flown: number, distance: number) {
  const { position } = placeOnRoute(route, flown - FINEST_BEHIND);
  return terrainTilesAround(position, { ...world, distance, detail: DETAIL });
}

export default defineScene({
  title: "Endless terrain",
  about: "A flight down a river to the sea, over an eroded world whose tiles are made as they come into view.",
  parameters: {
    speed: { about: "Metres a second", value: 160, min: 0, max: 600, live: true },
    distance: { about: "Metres to the horizon", value: 20000, min: 2000, max: 40000, live: true },
    sun: { about: "The sun's height, in degrees", value: 28, min: 2, max: 80, live: true },
    tiles: { about: "Tints each tile, to show where its edges are", value: false, live: true },
  },
  orbit: { distance: BEHIND, yaw: 0, pitch: 0.31, fieldOfView: 0.8 },
  slow: true,

  init({ values: { distance }, seed, progress }) {
    const world: TerrainWorldOptions = { seed, size: 768, resolution: 97 };
    const route = findRoute(world, (fraction) => progress(ROUTE_SHARE * fraction));
    const wanted = listTiles(world, route, START, distance);
    return { world, route, flown: START, wanted, made: new Map<string, Patch>(), shown: [] as Patch[] };
  },

  background: {
    next({ world, wanted, made }) {
      const places = wanted.filter((place) => !made.has(nameOf(place))).slice(0, TILES_PER_JOB);
      return places.length > 0 ? { world, places } : undefined;
    },
    progress({ wanted, made, shown }) {
      const isReady = shown.length > 0 || made.size === wanted.length;
      return isReady ? undefined : ROUTE_SHARE + (1 - ROUTE_SHARE) * made.size / wanted.length;
    },
    run: ({ world, places }) => places.map((place) => [nameOf(place), buildPatch(world, place)] as const),
    take: (state, patches) => ({ ...state, made: new Map([...state.made, ...patches]) }),
  },

  step(state, { dt, values: { speed, distance } }) {
    const { world, route, wanted, made } = state, flown = state.flown + speed * dt;
    // The tiles on screen change all at once, when the new ones are ready, so that their meshes always fit together.
    if (!wanted.every((place) => made.has(nameOf(place)))) return state.shown.length > 0 ? { ...state, flown } : state;
    const kept = new Map(wanted.map((place) => [nameOf(place), made.get(nameOf(place))!]));
    return { ...state, flown, wanted: listTiles(world, route, flown, distance), made: kept, shown: [...kept.values()] };
  },

  draw(context, { route, flown, made, shown }, { camera, values }) {
    const look = { ...values, sunBearing: placeOnRoute(route, START).yaw + Math.PI / 2 };
    drawLand(context, camera, placeOnRoute(route, flown), shown.length > 0 ? shown : [...made.values()], look);
  },
});
