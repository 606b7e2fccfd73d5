// The scenes in a user's hands.

import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertLess,
  assertMatch,
  assertNotEquals,
} from "@std/assert";
import { type Cream, getCreamSpheres } from "../../cream/mod.ts";
import { project } from "../../examples/draw/camera.ts";
import { length, vec3 } from "../../examples/draw/math.ts";
import { encodePng } from "../../examples/draw/png.ts";
import arena from "../../examples/scenes/arena.ts";
import cake from "../../examples/scenes/cake.ts";
import clouds from "../../examples/scenes/clouds.ts";
import cream from "../../examples/scenes/cream.ts";
import { backAway } from "../../examples/scenes/cream/user_hand.ts";
import kitchen from "../../examples/scenes/kitchen.ts";
import { layOut } from "../../examples/scenes/kitchen/draw.ts";
import messenger from "../../examples/scenes/messenger.ts";
import midi from "../../examples/scenes/midi.ts";
import { PADS, placeFighter } from "../../examples/scenes/midi/fighter_layout.ts";
import noise from "../../examples/scenes/noise.ts";
import props from "../../examples/scenes/props.ts";
import solarSystem from "../../examples/scenes/solar_system.ts";
import { toChart } from "../../examples/scenes/solar_system/chart.ts";
import voyage from "../../examples/scenes/voyage.ts";
import { flyButton } from "../../examples/scenes/voyage/controls.ts";
import { generateClouds } from "../../noise/mod.ts";
import { fileOf as midiFileOf } from "../midi/_files.ts";
import { HEIGHT, play, WIDTH } from "./play.ts";

const MIDDLE = { x: WIDTH / 2, y: 0.55 * HEIGHT };
const spheresOf = ({ strands }: Cream) => strands.flatMap(getCreamSpheres);

Deno.test("cream that is piped for a minute stands on the scoops, with the can in view", async () => {
  const scene = await play(cream);
  scene.press(MIDDLE);
  for (let i = 0; i < 1200; i++) {
    scene.move({ x: MIDDLE.x + 110 * Math.cos(i / 5), y: MIDDLE.y + 30 * Math.sin(i / 7) });
    scene.wait(1 / 20, 1 / 20);
    const { nozzle, rise } = scene.state().hand;
    assertGreater(project(backAway(scene.frame().camera, rise), nozzle.position)!.y, 0.05 * HEIGHT);
  }
  const ids = spheresOf(scene.state().cream).map(({ id }) => id);
  assertEquals(Math.min(...ids), 0);
  assertGreater(ids.length, 800);
  assert(scene.state().hand.obstacle);
});

Deno.test("the user's cream outlasts a long wait and a change of parameter", async () => {
  const scene = await play(cream);
  scene.press(MIDDLE);
  scene.wait(1);
  scene.release(MIDDLE);
  scene.wait(2);
  const count = spheresOf(scene.state().cream).length;
  await scene.set("radius", 7);
  scene.wait(30, 1 / 20);
  assertGreater(count, 10);
  assertEquals([spheresOf(scene.state().cream).length, scene.state().cream.settings.radius], [count, 0.007]);
});

Deno.test("the cake keeps its cream when the radius changes, and a click of the knife counts while paused", async () => {
  const scene = await play(cake);
  scene.press(MIDDLE);
  scene.wait(1);
  scene.release(MIDDLE);
  scene.wait(1);
  const count = spheresOf(scene.state().cream).length;
  await scene.set("radius", 8);
  await scene.set("tool", "knife");
  scene.click(MIDDLE);
  scene.wait(0);
  assertGreater(count, 5);
  assertEquals([spheresOf(scene.state().cream).length, scene.state().serving > 0], [count, true]);
});

const DEVICE = placeFighter(layOut(WIDTH, HEIGHT).device);
const onDevice = ({ x, y }: { x: number; y: number }) => ({
  x: DEVICE.x + DEVICE.unit * x,
  y: DEVICE.y + DEVICE.unit * y,
});
const pad = (row: number, column: number) => onDevice(PADS[4 * row + column]);

Deno.test("two fingers ice two cakes, which stay iced through a new seed and while a third pad is held for 30 s", async () => {
  const scene = await play(kitchen);
  const icing = () =>
    scene.state().kitchen.cakes.map((cake) =>
      spheresOf(scene.state().kitchen.cream).filter(({ position }) => Math.abs(position.x - cake.position.x) < 0.08)
        .length
    );
  for (const finger of [0, 1]) scene.press(pad(0, finger), finger);
  scene.wait(2);
  for (const finger of [0, 1]) scene.release(pad(0, finger), finger);
  scene.wait(1);
  const iced = icing().slice(0, 2);
  await scene.setSeed(5);
  scene.press(pad(0, 3));
  scene.wait(30, 1 / 20);
  assertGreater(Math.min(...iced, icing()[3]), 20);
  assertEquals(icing().slice(0, 2), iced);
});

Deno.test("a pad that is held sprays on, after another in its column is let go and after a flip", async () => {
  const scene = await play(kitchen), rim = onDevice({ x: 0.5, y: 0.88 });
  const sprays = () => {
    const before = scene.state().kitchen.cream.nextSphere;
    scene.wait(0.5);
    return scene.state().kitchen.cream.nextSphere > before;
  };
  scene.press(pad(0, 2), 1);
  scene.press(pad(1, 2), 2);
  scene.release(pad(1, 2), 2);
  scene.wait(0.2);
  assert(sprays());
  scene.press(rim, 2);
  scene.wait(0.5);
  scene.release(rim, 2);
  assertGreater(scene.state().kitchen.flipAge!, 0);
  scene.wait(2.5);
  assert(sprays());
  scene.release(pad(0, 2), 1);
  scene.wait(0.1);
  assert(!sprays());
});

Deno.test("a song plays on when the budget changes, and the lights keep to the new one", async () => {
  const file = { name: "song.mid", bytes: Uint8Array.from(midiFileOf(0, "00 90 3C 7F FF 7F 3C 00")) };
  const scene = await play(midi, { file });
  await scene.set("budget", 2);
  scene.wait(1 / 60);
  assertEquals(scene.state().sent.length, 2);
  scene.wait(2);
  await scene.set("budget", 40);
  assertGreater(scene.state().song!.player.position, 2);
});

Deno.test("another target gets a transfer of its own, unless the user has made a burn or flown", async () => {
  const scene = await play(voyage), toAsh = (await play(voyage, { target: "Ash" })).state();
  scene.takeOver();
  await scene.set("target", "Ash");
  assertEquals(scene.state().plan.departure, toAsh.plan.departure);

  scene.press({ x: 200, y: 60 });
  scene.release({ x: 230, y: 70 });
  const button = flyButton(scene.frame().camera);
  scene.click({ x: button.x + 5, y: button.y + 5 });
  scene.wait(0.2);
  const { ship, plan } = scene.state();
  assertGreater(ship.time, 0);
  assertNotEquals(plan.departure, toAsh.plan.departure);
  await scene.set("target", "Rust");
  const after = scene.state();
  assertEquals([after.ship, after.plan.departure, after.isFlying, after.target], [ship, plan.departure, true, 2]);
});

Deno.test("a planet is flung only by a drag from it, which shows while paused and outlasts a change of parameter", async () => {
  const scene = await play(solarSystem), velocities = () => scene.state().bodies.map(({ velocity }) => velocity);
  const untouched = velocities(), { chart, bodies } = scene.state();
  const jupiter = project(scene.frame().camera, toChart(chart, bodies[5].position))!,
    away = { x: jupiter.x - 90, y: jupiter.y };
  scene.press({ x: 5, y: 5 });
  scene.release({ x: 200, y: 100 });
  scene.click({ x: jupiter.x + 15, y: jupiter.y });
  scene.press(jupiter);
  scene.move(away);
  scene.cancel(away);
  scene.wait(0);
  assertEquals(velocities(), untouched);

  scene.press(jupiter);
  scene.move(away);
  scene.wait(0);
  const aimed = velocities();
  assertEquals(aimed.flatMap((velocity, i) => velocity === untouched[i] ? [] : [i]), [5]);
  scene.release(away);
  scene.wait(0);
  await scene.set("speed", 2);
  await scene.set("squeeze", false);
  assertEquals(velocities(), aimed);
});

const fileOf = (json: unknown) => ({ name: "mine.json", bytes: new TextEncoder().encode(JSON.stringify(json)) });
const body = (mass: number, x: number, speed: number) => ({ mass, position: [x, 0, 0], velocity: [0, speed, 0] });

Deno.test("bodies in SI units with no g get a hint, and their orbits", async () => {
  const scene = await play(solarSystem, { bodies: fileOf([body(1.989e30, 0, 0), body(5.97e24, 1.496e11, 29_780)]) });
  assertMatch(scene.warnings[0], /mine.json has no "g", and seems to be in metres.*sample/);
  scene.wait(1);
  assertAlmostEquals(length(scene.state().bodies[1].position) / 1.496e11, 1, 0.01);

  const warningsOf = async (json: unknown) => (await play(solarSystem, { bodies: fileOf(json) })).warnings;
  assertMatch(
    (await warningsOf([body(1, 0, 0), body(0, 1, 2 * Math.PI)]))[0],
    /runs with 1, but its orbits suit about 39/,
  );
  assertEquals(await warningsOf([body(1, 0, 0), body(0, 1, 1)]), []);
  assertEquals(await warningsOf(JSON.parse(solarSystem.parameters.bodies.sample)), []);
});

Deno.test("a moon as fast as Io slows the pace, so that it takes a bounded number of turns in a frame", async () => {
  const g = 6.674e-11,
    bodies = [body(1.989e30, 0, 0), body(1.898e27, 7.785e11, 13_070), body(8.9e22, 7.789217e11, 30_404)];
  const { chart } = (await play(solarSystem, { bodies: fileOf({ g, bodies }) })).state();
  const ioPeriod = 1.769 * 86_400, frame = solarSystem.parameters.speed.value * chart.beat / 60;
  assertLess(frame / ioPeriod, 1.1);
});

Deno.test('the first click in messenger is "Pause" whenever it comes, and a cancelled touch is none', async () => {
  for (const seconds of [0.5, 2]) {
    const scene = await play(messenger);
    scene.wait(seconds);
    scene.click(MIDDLE);
    scene.wait(1 / 60);
    scene.press(MIDDLE);
    scene.cancel(MIDDLE);
    await scene.set("actors", 30);
    scene.wait(20);
    assertEquals([scene.state().topic, scene.state().actors.length], ["Pause", 30]);
    assert(scene.state().actors.some(({ isFrozen }) => isFrozen));
  }
});

Deno.test("props leaves the first shot to a visitor, and never restocks their yard", async () => {
  const scene = await play(props), spent = () => Array.from(scene.state().blasts.damage).filter((d) => d === 1).length;
  scene.wait(3, 1 / 20);
  assertEquals(spent(), 0);
  const barrels = scene.state().props.filter(({ explosive }) => explosive);
  scene.click(project(scene.frame().camera, barrels[0].position)!);
  await scene.set("fuse", 0.1);
  scene.wait(20, 1 / 20);
  assertGreater(spent(), barrels.length - 1);
});

Deno.test("the buggy stops when the user lets go", async () => {
  const scene = await play(arena);
  scene.wait(3);
  scene.click(project(scene.frame().camera, vec3(5, 0, 0))!);
  scene.wait(0);
  scene.wait(5);
  assertLess(length(scene.state().buggy.velocity), 0.2);
});

Deno.test("a dragged sun is a value of clouds, and its files are the sky on the screen", async () => {
  const scene = await play(clouds, { type: "storm" }, { width: 120, height: 60 });
  scene.wait(0.5);
  scene.click({ x: 90, y: 45 });
  scene.wait(0);
  await scene.set("cover", 0.5);
  scene.finishJobs();
  const sun = { x: 0.5, y: -0.5, z: 0.3 }, weather = { cover: 0.5, scale: 5, evolution: 2, wind: { x: 0.02, y: 0 } };
  const sky = generateClouds({ ...weather, type: "storm", width: 120, height: 60, time: scene.frame().time, sun });
  assertEquals(scene.state().textures[0].data, sky.data);
  assertEquals(await clouds.files!(scene.state(), scene.frame() as never), {
    "clouds-texture.png": await encodePng(sky),
  });
});

Deno.test("noise far from the origin shows the same place on canvases of two sizes", async () => {
  const [small, large] = await Promise.all([1, 2].map(async (zoom) => {
    const scene = await play(noise, { distance: 5 }, { width: 280 * zoom, height: 210 * zoom });
    scene.finishJobs();
    const { width, height, data } = scene.state().panels[0].pixels;
    const blueAt = (x: number, y: number) => data[4 * (Math.round(y * height) * width + Math.round(x * width)) + 2];
    return Array.from({ length: 64 }, (_, i) => blueAt(i % 8 / 8, (i >> 3) / 8));
  }));
  assertLess(small.reduce((sum, blue, i) => sum + Math.abs(blue - large[i]), 0) / small.length, 8);
  assertGreater(Math.max(...small) - Math.min(...small), 100);
});
