import { type TerrainTilePlace, terrainTilesAround, type TerrainWorldOptions } from "../../noise/mod.ts";
import { defineScene } from "../scene.ts";
import { drawLand } from "./endless/draw.ts";
import { buildPatch, type Patch } from "./endless/patch.ts";
import { findRoute, placeOnRoute } from "./endless/route.ts";

const DETAIL = 0.8, TILES_PER_JOB = 12;
/** The camera starts this many metres behind the flight, and the finest tiles lie halfway between the two. */
const BEHIND = 1500;

/** A tile needs a new mesh when the levels of its neighbours change. */
const nameOf = ({ key, coarser }: TerrainTilePlace): string => `${key} ${coarser}`;

export default defineScene({
  title: "Endless terrain",
  about: "A flight down a river to the sea, over an eroded world whose tiles are made as they come into view.",
  parameters: {
    speed: { about: "Metres a second.", value: 160, min: 0, max: 600, live: true },
    distance: { about: "Metres to the horizon.", value: 20000, min: 2000, max: 40000, live: true },
    sun: { about: "The sun's height, in degrees.", value: 17, min: 2, max: 80, live: true },
    tiles: { about: "Tints each tile, to show where its edges are.", value: false, live: true },
  },
  orbit: { distance: BEHIND, yaw: 0, pitch: 0.27, fieldOfView: 0.85 },
  slow: true,

  init({ values: { distance }, seed }) {
    const world: TerrainWorldOptions = { seed, size: 512, resolution: 65 }, route = findRoute(world);
    const wanted = terrainTilesAround(placeOnRoute(route, BEHIND / 2).position, { ...world, distance, detail: DETAIL });
    return { world, route, flown: BEHIND, wanted, made: new Map<string, Patch>(), shown: [] as Patch[] };
  },

  background: {
    next({ world, wanted, made }) {
      const places = wanted.filter((place) => !made.has(nameOf(place))).slice(0, TILES_PER_JOB);
      return places.length > 0 ? { world, places } : undefined;
    },
    run: ({ world, places }) => places.map((place) => [nameOf(place), buildPatch(world, place)] as const),
    take: (state, patches) => ({ ...state, made: new Map([...state.made, ...patches]) }),
  },

  step(state, { dt, values: { speed, distance } }) {
    const { world, route, wanted, made } = state, flown = state.flown + speed * dt;
    // The tiles on screen change all at once, when the new ones are ready, so that their meshes always fit together.
    if (!wanted.every((place) => made.has(nameOf(place)))) return state.shown.length > 0 ? { ...state, flown } : state;
    const kept = new Map(wanted.map((place) => [nameOf(place), made.get(nameOf(place))!]));
    const next = terrainTilesAround(placeOnRoute(route, flown - BEHIND / 2).position, {
      ...world,
      distance,
      detail: DETAIL,
    });
    return { ...state, flown, wanted: next, made: kept, shown: [...kept.values()] };
  },

  draw(context, { route, flown, made, shown }, { camera, values }) {
    const look = { ...values, sunBearing: placeOnRoute(route, BEHIND).yaw + Math.PI / 2 };
    drawLand(context, camera, placeOnRoute(route, flown), shown.length > 0 ? shown : [...made.values()], look);
  },
});
