// The table, its cakes, the cans and the food: what the messages do to them, and how they move. Lengths are metres.

import {
  type Cream,
  type CreamCollider,
  type CreamNozzle,
  createCream,
  releaseCream,
  stepCream,
} from "../../../cream/mod.ts";
import type { MessageHandler } from "../../../messenger/mod.ts";
import type { Pad, Vec3 } from "../../../midi/mod.ts";
import { pickTint } from "../../../tint/mod.ts";
import { hex } from "../../draw/color.ts";
import { addScaled, dot, length, normalize, randomAt, scale, subtract, vec3 } from "../../draw/math.ts";

/** Something that can fly: its centre, and how far it has tumbled. */
export interface Thing {
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly tumble: number;
}

export interface Food extends Thing {
  readonly id: number;
  readonly pad: Pad;
  readonly tint: number;
  readonly age: number;
}

export interface Can {
  /** The rows of the pads that hold its trigger, the latest last. */
  readonly held: readonly number[];
  /** The row that holds it or held it last, which picks the flavour. */
  readonly row: number;
  /** How much it has piped, in whole swirls. */
  readonly progress: number;
  /** From 0, out of the way, to 1, at the cake. */
  readonly lowered: number;
}

export interface Kitchen {
  readonly seed: number;
  readonly force: number;
  readonly cream: Cream;
  readonly cans: readonly Can[];
  readonly cakes: readonly Thing[];
  readonly food: readonly Food[];
  /** Seconds since the table was flipped. */
  readonly flipAge: number | undefined;
}

export const COLUMNS = 4, TINTS = 6, MOST_FOOD = 40;
export const TABLE = vec3(0.74, 0.025, 0.4), FLOOR = -0.3, CAKE_RADIUS = 0.05, FOOD_RADIUS = 0.016;
export const FLAVORS = [hex(0xfff8ea), hex(0xffb4c6)];
/** A cake takes this many swirls, so that its can stays in the picture, and there is cream left for the others. */
const MOST_SWIRLS = 3;
const SWIRL_SECONDS = 2, SWIRL_TURNS = 4.25, RESET_SECONDS = 2.2, GRAVITY = vec3(0, -3.5, 0), STILL = vec3(0, 0, 0);

/** The cakes stand in a row, one for each column of pads. */
const CAKE_Z = -0.05;
const cakeX = (column: number): number => 0.165 * (column - (COLUMNS - 1) / 2);

export function layTable(seed: number, force: number): Kitchen {
  return {
    seed,
    force,
    cream: createCream({ radius: 0.0125, budget: 2000, whenFull: "stop", gravity: GRAVITY, dropBelow: -1 }),
    cans: Array.from({ length: COLUMNS }, () => ({ held: [], row: 0, progress: 0, lowered: 0 })),
    cakes: Array.from({ length: COLUMNS }, (_, i) => {
      return { position: vec3(cakeX(i), 0.035, CAKE_Z), velocity: STILL, tumble: 0 };
    }),
    food: [],
    flipAge: undefined,
  };
}

/** How far from the middle of its cake a can pipes. */
function reachAt(progress: number): number {
  return 0.012 + 0.026 * Math.abs(1 - progress % 2) ** 0.7;
}

/** A can's mouth: it spirals in and up over its cake. */
export function nozzleOf({ cans }: Kitchen, column: number): Vec3 {
  const { progress, lowered } = cans[column], angle = 2 * Math.PI * SWIRL_TURNS * progress + 2 * column;
  const reach = reachAt(progress), height = 0.104 + 0.065 * progress;
  return vec3(
    cakeX(column) + reach * Math.cos(angle),
    height + 0.4 * (1 - lowered) ** 2,
    CAKE_Z + reach * Math.sin(angle),
  );
}

export function isFull({ progress }: Can): boolean {
  return progress >= MOST_SWIRLS;
}

function withTrigger(kitchen: Kitchen, { row, column }: Pad, isDown: boolean): Kitchen {
  const can = kitchen.cans[column], index = can.held.indexOf(row);
  const held = isDown ? [...can.held, row] : can.held.filter((_, i) => i !== index);
  return { ...kitchen, cans: kitchen.cans.with(column, { ...can, held, row: held.at(-1) ?? can.row }) };
}

function tossFood(kitchen: Kitchen, pad: Pad): Kitchen {
  const { seed, food } = kitchen;
  const id = (food.at(-1)?.id ?? 0) + 1;
  const draw = (n: number): number => randomAt(seed, 3 * id + n);
  const position = vec3(cakeX(pad.column) + 0.1 * (draw(0) - 0.5), 0.02, 0.42);
  const velocity = vec3(0.08 * (draw(1) - 0.5), 1.05, -0.42 - 0.1 * draw(2));
  const tossed = { id, pad, position, velocity, tumble: 0, age: 0, tint: pickTint(id, { seed, count: TINTS }) };
  return { ...kitchen, food: [...food.slice(1 - MOST_FOOD), tossed] };
}

function flipTable(kitchen: Kitchen): Kitchen {
  if (kitchen.flipAge !== undefined) return kitchen;
  // The near edge rises fastest, and the waves along x scatter things.
  const kick = ({ x, z }: Vec3): Vec3 =>
    scale(vec3(0.5 * x, 1.05 + 0.25 * Math.sin(37 * x) + 1.2 * z, 0.15 * Math.sin(53 * x)), kitchen.force);
  const thrown = <T extends Thing>(thing: T): T => ({ ...thing, velocity: kick(thing.position) });
  const cream = releaseCream(kitchen.cream, { velocity: kick });
  return { ...kitchen, flipAge: 0, cream, cakes: kitchen.cakes.map(thrown), food: kitchen.food.map(thrown) };
}

export const HANDLERS: Record<string, MessageHandler<Kitchen, Pad>> = {
  pressTrigger: (kitchen, { value }) => ({ state: withTrigger(kitchen, value!, true) }),
  releaseTrigger: (kitchen, { value }) => ({ state: withTrigger(kitchen, value!, false) }),
  tossFood: (kitchen, { value }) => ({ state: tossFood(kitchen, value!) }),
  flipTable: (kitchen) => ({ state: flipTable(kitchen) }),
};

/** Lets a thing fall, push off the round `obstacles`, and bounce on the table or the floor. */
function fall<T extends Thing>(
  thing: T,
  radius: number,
  hasTable: boolean,
  obstacles: [Vec3, number][],
  dt: number,
): T {
  let velocity = addScaled(thing.velocity, GRAVITY, dt), position = addScaled(thing.position, velocity, dt);
  for (const [center, size] of obstacles) {
    const away = { ...subtract(position, center), y: 0 }, overlap = radius + size - length(away);
    if (overlap <= 0 || center === thing.position || Math.abs(position.y - center.y) > radius + size) continue;
    const normal = normalize(away);
    position = addScaled(position, normal, overlap / 2);
    velocity = addScaled(velocity, normal, -1.2 * Math.min(0, dot(velocity, normal)));
  }
  const isOver = Math.abs(position.x) < TABLE.x / 2 && Math.abs(position.z) < TABLE.z / 2 && thing.position.y > 0;
  const lowest = (hasTable && isOver ? 0 : FLOOR + (hasTable ? 0 : TABLE.y)) + radius;
  if (position.y > lowest) return { ...thing, position, velocity, tumble: thing.tumble + 7 * length(velocity) * dt };
  const bounced = vec3(0.6 * velocity.x, velocity.y < -0.3 ? -0.3 * velocity.y : 0, 0.6 * velocity.z);
  const flat = Math.round(thing.tumble / Math.PI) * Math.PI;
  return { ...thing, position: { ...position, y: lowest }, velocity: bounced, tumble: (thing.tumble + flat) / 2 };
}

export function stepKitchen(kitchen: Kitchen, dt: number): Kitchen {
  const { flipAge, cakes } = kitchen, isUpright = flipAge === undefined;
  if (!isUpright && flipAge > RESET_SECONDS) {
    // The pads that are down stay down.
    const cans = kitchen.cans.map((can) => ({ ...can, progress: 0 }));
    return { ...layTable(kitchen.seed + 1, kitchen.force), cans };
  }
  const sprays = (can: Can): boolean => isUpright && can.held.length > 0 && !isFull(can);

  const cans = kitchen.cans.map((can): Can => {
    const { progress, lowered } = can;
    if (!sprays(can)) return { ...can, lowered: Math.max(0, lowered - 2.5 * dt) };
    return {
      ...can,
      progress: lowered < 1 ? progress : progress + dt / SWIRL_SECONDS,
      lowered: Math.min(1, lowered + 12 * dt),
    };
  });
  const nozzle = cans.map((can, column): CreamNozzle | undefined => {
    if (!sprays(can) || can.lowered < 1) return undefined;
    // Slower than the can moves, so that the cream is drawn out along its path.
    return { position: nozzleOf({ ...kitchen, cans }, column), speed: 0.02, color: FLAVORS[can.row] };
  });
  const colliders: CreamCollider[] = [{ type: "plane", point: vec3(0, FLOOR + TABLE.y, 0) }];
  if (isUpright) {
    colliders.push({ type: "box", center: vec3(0, -TABLE.y / 2, 0), size: TABLE });
    for (const { position } of cakes) colliders.push({ type: "box", center: position, size: vec3(0.1, 0.064, 0.1) });
  }

  const obstacles = [
    ...cakes.map(({ position }): [Vec3, number] => [position, CAKE_RADIUS]),
    ...kitchen.food.map(({ position }): [Vec3, number] => [position, FOOD_RADIUS]),
  ];
  return {
    ...kitchen,
    cans,
    cream: stepCream(kitchen.cream, { dt, nozzle, colliders }).state,
    cakes: isUpright ? cakes : cakes.map((cake) => fall(cake, 0.035, false, [], dt)),
    food: kitchen.food.map((food) => ({ ...fall(food, FOOD_RADIUS, isUpright, obstacles, dt), age: food.age + dt })),
    flipAge: isUpright ? undefined : flipAge + dt,
  };
}
