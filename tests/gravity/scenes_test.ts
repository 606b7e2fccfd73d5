import { assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import { project } from "../../examples/draw/camera.ts";
import { makeFrame } from "../../examples/frame.ts";
import type { Frame, Pointer } from "../../examples/scene.ts";
import solarSystem from "../../examples/scenes/solar_system.ts";
import { toChart } from "../../examples/scenes/solar_system/chart.ts";
import type { Sky } from "../../examples/scenes/solar_system/draw.ts";
import { readBodies } from "../../examples/scenes/solar_system/read_bodies.ts";
import { distance, PROBLEMS, vec } from "./reference.ts";
import { repeat } from "./support.ts";

const SUN = { name: "Sól", mass: 1, position: [0, 0, 0], velocity: [0, 0, 0] };

function file(json: unknown) {
  return { name: "mine.json", bytes: new TextEncoder().encode(typeof json === "string" ? json : JSON.stringify(json)) };
}

function start(json?: unknown): Sky {
  const values = { speed: 8, squeeze: true, bodies: json === undefined ? undefined : file(json) };
  return solarSystem.init({ values, seed: 0, progress() {}, warn() {} }) as Sky;
}

function frame(pointer?: Pointer) {
  const parts = { values: { speed: 8, squeeze: true }, seed: 0, time: 1, dt: 1 / 60, width: 640, height: 360, pointer };
  return makeFrame(parts, solarSystem.orbit) as Frame<typeof solarSystem.parameters>;
}

Deno.test("solar-system reads bodies however they are spelled or encoded", () => {
  const expected = readBodies(file({ g: 2, bodies: [{ ...SUN, color: "#ff8800", velocity: [1, 2, 0] }] }));
  assertEquals([expected.g, expected.bodies[0].name, expected.bodies[0].velocity], [2, "Sól", vec([1, 2])]);
  const other = {
    Name: "Sól",
    MASS: 1,
    color: "#F80",
    position: { X: 0, y: 0 },
    velocity: [1, 2],
    radius: null,
    moons: 0,
  };
  const text = JSON.stringify({ G: 2, Bodies: [other] }), codes = [...text].map((letter) => letter.charCodeAt(0));
  const encodings = [
    new TextEncoder().encode(`\ufeff${text}`),
    Uint8Array.from(codes),
    Uint8Array.from([0xff, 0xfe, ...codes.flatMap((code) => [code, 0])]),
    Uint8Array.from([0xfe, 0xff, ...codes.flatMap((code) => [0, code])]),
  ];
  for (const bytes of encodings) assertEquals(readBodies({ name: "mine.json", bytes }), expected);
});

Deno.test("solar-system names the file, the entry and the field that are wrong", () => {
  const cases: [unknown, string][] = [
    [
      [SUN, { ...SUN, name: "Io", mass: -1 }],
      'mine.json: bodies[1] ("Io"): mass must be finite and not negative, received -1',
    ],
    [[SUN, { mass: 1, position: [1, 2, 3] }], "bodies[1]: velocity must be [x, y, z] or { x, y, z }, received nothing"],
    [[{ ...SUN, position: [1, "2", 3] }], 'position.y must be a number, received "2"'],
    [[{ ...SUN, color: "red" }], 'color must be like "#5fa8ff"'],
    [[SUN, 7], "bodies[1]: it must be an object"],
    [{ g: 0, bodies: [SUN] }, "g must be a positive number"],
    [{ planets: [] }, "it must hold a list of bodies"],
    [[], "from 1 to 100 bodies"],
    ["[{]", "mine.json: it is not valid JSON"],
  ];
  for (const [json, message] of cases) assertThrows(() => readBodies(file(json)), RangeError, message);
});

Deno.test("solar-system runs any reference problem, a lone body and a head-on collision", () => {
  const run = (json: unknown) => repeat(30, start(json), (sky) => solarSystem.step!(sky, frame())).bodies;
  for (const problem of Object.values(PROBLEMS)) assertEquals(run(problem).length, problem.bodies.length);
  assertEquals(run([SUN])[0].position, vec([]));
  assertEquals(run([SUN, { ...SUN, position: [1, 0, 0] }]).map(({ mass }) => mass), [2]);
});

Deno.test("solar-system flings the planet under the pointer toward where it is dragged", () => {
  const spotOf = (sky: Sky) => project(frame().camera, toChart(sky.chart, sky.bodies[5].position))!;
  const before = start(),
    { x, y } = spotOf(before),
    idle = { held: false, pressed: false, released: false, cancelled: false, id: 0 };
  const grabbed = solarSystem.step!(before, frame({ ...idle, x, y, held: true, pressed: true }));
  assertEquals([grabbed.grip?.index, grabbed.bodies], [5, before.bodies]);
  const aimed = solarSystem.step!(grabbed, frame({ ...idle, x: x - 90, y, held: true }));
  assertGreater(distance(aimed.bodies[5].velocity, before.bodies[5].velocity), 0.1);
  const released = solarSystem.step!(aimed, frame({ ...idle, x: x - 90, y, released: true }));
  const flown = repeat(10, released, (sky) => solarSystem.step!(sky, frame({ ...idle, x, y })));
  assertEquals(flown.grip, undefined);
  assertLess(spotOf(flown).x, x - 2);
});
