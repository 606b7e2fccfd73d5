import { assertEquals, assertMatch } from "@std/assert";
import { isSwitchOn, readAddress, writeAddress } from "../../examples/playground/page/address.ts";
import { createResolution } from "../../examples/playground/stage/resolution.ts";

const PARAMETERS = { density: { about: "", value: 5, min: 0, max: 9 }, map: { about: "", accept: ".png" } };
const read = (query: string) => readAddress(new URLSearchParams(query), PARAMETERS);

Deno.test("an address comes back as it was written", () => {
  const choices = { seed: -3, values: { density: 0.25 } };
  const address = writeAddress("dust", PARAMETERS, choices, { paused: true, software: false });
  assertEquals(address, "?scene=dust&seed=-3&density=0.25&paused");
  assertEquals(read(address), { choices, problems: [] });
});

Deno.test("an address may carry foreign keys, but a mistake in one of ours is named", () => {
  assertEquals(read("utm_source=feed&fbclid=x&constructor=1&density=2").problems, []);
  assertMatch(read("densty=2").problems[0], /"densty": choose from seed, density/);
  assertMatch(read("density=10").problems[0], /from 0 to 9, received "10"/);
  assertMatch(read("map=hills.png").problems[0], /choose the file/);
});

Deno.test("slow frames shrink a moving picture in software, and never on the GPU", () => {
  for (const isOnGpu of [true, false]) {
    const resolution = createResolution();
    for (let frame = 0; frame < 100; frame++) {
      const { width, height } = resolution.fit(1600, 900, true);
      resolution.review(width * height / 10_000, isOnGpu);
    }
    assertEquals(resolution.fit(1600, 900, true).width < 800, !isOnGpu);
    assertEquals(resolution.fit(1600, 900, false), { width: 1600, height: 900 });
  }
});

Deno.test("a switch in the address is on, unless it is absent or set to false", () => {
  const queries = ["paused", "paused=true", "paused=false", "paused=0", "software"];
  assertEquals(queries.filter((query) => isSwitchOn(new URLSearchParams(query), "paused")), ["paused", "paused=true"]);
});
