import { assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { cross, dot, length, normalize, scale } from "../../../_internal/vec3.ts";
import { describeOrbit, type LambertOptions, propagateOrbit, solveLambert, type Vec3 } from "../../../gravity/mod.ts";
import { assertSameState } from "./helpers.ts";
import { vec } from "../reference.ts";
import { anyVector, assertNear, between } from "../support.ts";

const EARTH = { mu: 398_600.4418, up: "z" } as const;
const DER = {
  from: [22_592.145603, -1599.915239, -19_783.950506],
  to: [1922.067697, 4054.157051, -8925.727465],
  time: 36_000,
};

/** In kilometres and seconds. Der's examples are from "Astrodynamics 102". */
const PUBLISHED: {
  name: string;
  from: number[];
  to: number[];
  time: number;
  options: LambertOptions;
  tolerance: number;
  departure: number[];
  arrival?: number[];
}[] = [
  {
    name: "Vallado, Fundamentals of Astrodynamics and Applications",
    from: [15_945.34],
    to: [12_214.83899, 10_249.46731],
    time: 76 * 60,
    options: {},
    tolerance: 2e-6,
    departure: [2.058913, 2.915965],
    arrival: [-3.451565, 0.910315],
  },
  {
    name: "Curtis, Orbital Mechanics for Engineering Students, example 5.2",
    from: [5000, 10_000, 2100],
    to: [-14_600, 2500, 7000],
    time: 3600,
    options: {},
    tolerance: 1e-4,
    departure: [-5.9925, 1.9254, 3.2456],
    arrival: [-3.3125, -4.1966, -0.38529],
  },
  {
    name: "Curtis, example 5.3, a hyperbola",
    from: [273_378],
    to: [145_820, 12_758],
    time: 13.5 * 3600,
    options: {},
    tolerance: 1e-4,
    departure: [-2.4356, 0.26741],
  },
  {
    name: "Der, prograde",
    ...DER,
    options: {},
    tolerance: 1e-6,
    departure: [2.000652697, 0.387688615, -2.66694776],
    arrival: [-3.79246619, -1.77707641, 6.856814395],
  },
  {
    name: "Der, retrograde",
    ...DER,
    options: { retrograde: true },
    tolerance: 1e-6,
    departure: [2.96616042, -1.27577231, -0.75545632],
  },
  {
    name: "Der, one revolution on the smaller ellipse",
    ...DER,
    options: { revolutions: 1 },
    tolerance: 1e-6,
    departure: [0.5033577, 0.61869408, -1.57176904],
    arrival: [-4.18334626, -1.13262727, 6.13307091],
  },
  {
    name: "Der, one revolution on the larger ellipse",
    ...DER,
    options: { revolutions: 1, ellipse: "larger" },
    tolerance: 1e-6,
    departure: [-2.45759553, 1.16945801, 0.43161258],
    arrival: [-5.5384137, 0.0182222, 5.49641054],
  },
];

for (const { name, from, to, time, options, tolerance, departure, arrival } of PUBLISHED) {
  Deno.test(`solveLambert() gives the figures of ${name}`, () => {
    const solution = solveLambert(vec(from), vec(to), time, { ...EARTH, ...options });
    assertNear(solution.departure, departure, tolerance);
    if (arrival) assertNear(solution.arrival, arrival, tolerance);
  });
}

/** Solves, checks that the answer arrives, and returns the state at departure. */
function fly(from: Vec3, to: Vec3, time: number, options: LambertOptions = {}, share = 1e-9) {
  const { departure, arrival } = solveLambert(from, to, time, options), start = { position: from, velocity: departure };
  assertSameState(propagateOrbit(start, time, options), { position: to, velocity: arrival }, share);
  return start;
}

Deno.test("solveLambert() arrives on time, the way asked for, on any conic", async () => {
  await fc.assert(
    fc.property(
      anyVector(3),
      anyVector(3),
      anyVector(1),
      between(-2, 2),
      fc.boolean(),
      (from, to, up, power, retrograde) => {
        fc.pre(Math.abs(dot(cross(from, to), up)) > 0.01);
        const start = fly(from, to, 10 ** power, { mu: 2, up, retrograde });
        assertEquals(dot(cross(from, start.velocity), up) < 0, retrograde);
        assertGreater(describeOrbit(start, { mu: 2 }).period, 10 ** power);
      },
    ),
    { seed: 5, numRuns: 2000 },
  );
});

Deno.test("solveLambert() finds both ellipses that make several revolutions", async () => {
  await fc.assert(
    fc.property(
      anyVector(2),
      anyVector(2),
      fc.integer({ min: 1, max: 20 }),
      between(45, 90),
      (from, to, revolutions, each) => {
        fc.pre(length(cross(from, to)) > 0.1);
        const time = (revolutions + 1) * each;
        const [smaller, larger] = (["smaller", "larger"] as const)
          .map((ellipse) => describeOrbit(fly(from, to, time, { revolutions, ellipse }, 1e-8)).period);
        assertLess(smaller, larger);
        assertEquals([Math.floor(time / smaller), Math.floor(time / larger)], [revolutions, revolutions]);
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});

Deno.test("solveLambert() is exact at the parabola and next to it", () => {
  // Barker's equation: with p = 2, a quarter turn from periapsis takes 2/3 √8.
  for (const off of [0, 1e-13, -1e-13, 1e-7, -1e-7]) {
    const { velocity } = fly(vec([1]), vec([0, 0, -2]), 2 / 3 * Math.sqrt(8) + off, {}, 1e-14);
    assertNear(velocity, [0, 0, -Math.SQRT2], 1e-14 + 2 * Math.abs(off));
  }
});

Deno.test("solveLambert() takes half a turn in the plane that up gives", () => {
  const time = Math.PI * Math.sqrt(8), speed = Math.sqrt(1.5);
  for (const to of [vec([-3]), vec([3 * Math.cos(Math.PI), 3 * Math.sin(Math.PI)])]) {
    assertNear(fly(vec([1]), to, time).velocity, [0, 0, -speed]);
    assertNear(fly(vec([1]), to, time, { up: "z" }).velocity, [0, speed]);
    assertNear(fly(vec([1]), to, time, { up: vec([5, 0, 1]), retrograde: true }).velocity, [0, -speed]);
  }
  const askew = normalize(vec([0.3, 0.7, -0.2]));
  assertAlmostEquals(fly(askew, scale(askew, -3), time).velocity.y, 0, 1e-14);
  for (const angle of [1e-3, 1e-7, 1e-11, -1e-11, -1e-7]) {
    assertLess(fly(vec([1]), vec([-3 * Math.cos(angle), 0, 3 * Math.sin(angle)]), time, {}, 1e-13).velocity.z, 0);
  }
});

Deno.test("solveLambert() goes straight up, over the poles, and through tiny angles", () => {
  // A climb that would stop at 2 has the speed 1 at 1.
  assertNear(fly(vec([1]), vec([1.5]), Math.PI / 6 + 1 - Math.sqrt(3) / 2).velocity, [1]);
  assertNear(fly(vec([1]), vec([0, 1]), Math.PI / 2).velocity, [0, 1]);
  assertNear(fly(vec([1]), vec([0, 1]), 1.5 * Math.PI, { retrograde: true }).velocity, [0, -1]);
  assertNear(fly(vec([1]), vec([Math.cos(1e-6), 0, -Math.sin(1e-6)]), 1e-6).velocity, [0, 0, -1], 1e-9);
  assertNear(fly(vec([1]), vec([1, 0, -1]), 1e-12).velocity, [0, 0, -1e12], 0.1);
});

Deno.test("solveLambert() says why there is no solution", () => {
  const from = vec([1]), to = vec([0, 0, -1]);
  const { message } = assertThrows(() => solveLambert(from, to, 5, { revolutions: 2 }), RangeError, "2 revolution(s)");
  const least = Number(message.match(/at least (\S+)/)![1]);
  fly(from, to, least * (1 + 1e-12), { revolutions: 2 });
  assertThrows(() => solveLambert(from, to, least * (1 - 1e-12), { revolutions: 2 }), RangeError, "at least");
  assertThrows(() => solveLambert(from, from, 5), RangeError, "are the same");
  assertThrows(() => solveLambert(from, vec([2]), 50, { revolutions: 1 }), RangeError, "same direction");
  assertThrows(() => solveLambert(vec([0, 1]), vec([0, -2]), 5), RangeError, "lie along up");
  assertThrows(() => solveLambert(vec([]), to, 5), RangeError, "the length of from");
  assertThrows(() => solveLambert(from, to, 0), RangeError, "time must be finite and positive");
  assertThrows(() => solveLambert(from, to, 1e-200), RangeError, "overflows");
});
