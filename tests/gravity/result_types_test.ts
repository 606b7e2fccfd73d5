// The type checker is half of each test here: a line that it must refuse is marked as an expected error.

import { assertEquals, assertThrows } from "@std/assert";
import {
  type Body,
  createBorder,
  launchBody,
  steerInAir,
  step,
  stepWithCollisions,
  stepWithinBorder,
  type Vec3,
} from "../../gravity/mod.ts";

const rest = { x: 0, y: 0, z: 0 }, upright = { x: 0, y: 0, z: 0, w: 1 };
const still = { mass: 0, position: rest, velocity: rest, rotation: upright, angularVelocity: rest };
const border = createBorder([{ x: -9, z: -9 }, { x: 9, z: -9 }, { x: 0, z: 9 }]);

type Still = typeof still;
interface Ship extends Still {
  kind: "ship";
  fuel: number;
}
type Moon = Still & { kind: "moon"; craters: number };

Deno.test("every step keeps the members of a union apart", () => {
  let all: (Ship | Moon)[] = [{ ...still, kind: "ship", fuel: 3 }, { ...still, kind: "moon", craters: 5 }];
  all = step(all, 1);
  all = stepWithCollisions(all, 1).state;
  all = all.map((one) => launchBody(one, 1));
  all = all.map((one) => steerInAir(one, { dt: 1 }));
  all = all.map((one) => stepWithinBorder(one, { dt: 1, border }).state);
  assertEquals(step(step(all, 1), 1).map((one) => one.kind === "ship" ? one.fuel : one.craters), [3, 5]);
});

class Vector {
  x = 0;
  y = 0;
  z = 0;
  length() {
    return 0;
  }
}

class Probe {
  #size = 2;
  name = "probe";
  mass = 0;
  position = new Vector();
  velocity = new Vector();
  thrust = new Vector();
  rotation = upright;
  angularVelocity = rest;
  onHit = (damage: number) => 2 * damage;
  get radius() {
    return this.#size;
  }
  describe() {
    return this.name;
  }
  rename(name: string) {
    this.name = name;
  }
}

Deno.test("no step promises the methods of a class instance, and each keeps its fields", () => {
  const probe = new Probe();
  const stepped = step([probe], 1)[0], collided = stepWithCollisions([probe], 1).state[0];
  const launched = launchBody(probe, 1), steered = steerInAir(probe, { dt: 1 });
  const fenced = stepWithinBorder(probe, { dt: 1, border }).state;
  const missing = [
    // @ts-expect-error A copy has no methods.
    () => stepped.describe(),
    // @ts-expect-error A copy has no methods.
    () => collided.rename("x"),
    // @ts-expect-error A copy has no methods.
    () => launched.describe(),
    // @ts-expect-error A copy has no methods.
    () => steered.describe(),
    // @ts-expect-error A copy has no methods.
    () => fenced.describe(),
    // @ts-expect-error Its vectors are plain.
    () => stepped.position.length(),
    // @ts-expect-error Its vectors are plain.
    () => stepped.thrust.length(),
  ];
  for (const call of missing) assertThrows(call, TypeError, "is not a function");
  for (const copy of [stepped, collided, launched, steered, fenced]) {
    assertEquals([copy.name, copy.onHit(2)], ["probe", 4]);
  }
  assertEquals([stepped.radius, collided.radius, launched.radius, fenced.radius], [2, 2, 2, 2]);
});

Deno.test("step() keeps the functions of a plain object, loosely typed fields, and a type parameter's fields", () => {
  const [plain] = step([{ ...still, greet: () => "hello" }], 1);
  assertEquals(plain.greet(), "hello");

  interface Loose extends Body {
    data: ReturnType<typeof JSON.parse>;
    thrust?: Vec3;
    onLand?: () => void;
  }
  let loose: Loose[] = [{ ...still, data: 7 }];
  loose = step(loose, 1);
  assertEquals(loose[0].data, 7);

  const firstName = <T extends Body & { name: string }>(bodies: T[]): string => step(bodies, 1)[0].name;
  assertEquals(firstName([{ ...still, name: "Io" }]), "Io");
});
