// What the command line prints during a long render. The clock is the test's own.

import { assertEquals } from "@std/assert";
import { createReporter } from "../../examples/cli/progress.ts";
import { defineScene, type Scene } from "../../examples/scene.ts";
import { granted } from "../_support/permissions.ts";

/** The lines printed for a scene with four parts to its `init`, four jobs and four steps, each taking `ms`. */
async function linesOf(ms: number) {
  const { film } = await import("../../examples/cli/film.ts");
  let clock = 0;
  const scene = defineScene({
    title: "",
    about: "",
    parameters: {},
    init({ progress }) {
      for (let part = 1; part <= 4; part++) clock += ms, progress(part / 4);
      return 0;
    },
    background: {
      next: (done) => done < 4 ? done : undefined,
      progress: (done) => done < 4 ? done / 4 : undefined,
      run: () => clock += ms,
      take: (done) => done + 1,
    },
    step: (done) => (clock += ms, done),
    draw() {},
  });
  const lines: string[] = [],
    job = { name: "slow", values: {}, seed: 0, width: 8, height: 8, at: 4 / 60, animate: false };
  await film(scene as Scene, job, createReporter("slow", (line) => lines.push(line.trim()), () => clock));
  return lines;
}

Deno.test("a render says how far it has got every three seconds, and a quick one says nothing", {
  ignore: !granted("ffi", "env", "sys", "read"),
}, async () => {
  assertEquals(await linesOf(200), []);
  assertEquals(await linesOf(1500), [
    "slow: preparing, 50%",
    "slow: preparing, 100%",
    "slow: preparing, 50%",
    "slow: playing, 20%",
    "slow: playing, 60%",
  ]);
});
