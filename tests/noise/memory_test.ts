// Memory is measured in a process of its own, where no other test's garbage comes or goes.

import { assertEquals, assertLess } from "@std/assert";
import { runDeno } from "../_support/deno.ts";
import { granted } from "../_support/permissions.ts";

const ignore = !granted("read", "run");

Deno.test("generateNoiseInto() fills 8192² samples with little memory beyond the result", { ignore }, async () => {
  const script = `
    import { generateNoiseInto } from "${import.meta.resolve("../../noise/mod.ts")}";
    const data = new Float32Array(8192 * 8192).fill(9); // writing makes its pages resident
    const before = Deno.memoryUsage().rss;
    generateNoiseInto(data, { width: 8192, height: 8192 });
    console.log(JSON.stringify({ share: (Deno.memoryUsage().rss - before) / data.byteLength, last: data.at(-1) }));`;
  const { stdout, stderr } = await runDeno(["eval", "--quiet", "--no-config", script]);
  assertEquals(stderr, "");
  const { share, last } = JSON.parse(stdout);
  assertLess(Math.abs(last), 1);
  assertLess(share, 0.25);
});
