// The examples' two renderers, against each other.

import { assertEquals, assertLess } from "@std/assert";
import { bundleForBrowser, withModulePage } from "./chromium.ts";
import type { compareRenderers } from "./renderer_page.ts";

Deno.test("the GPU draws what software draws, and software takes over when the GPU is lost", async () => {
  const { error, samples } = await withModulePage<ReturnType<typeof compareRenderers>>(
    await bundleForBrowser(new URL("./renderer_page.ts", import.meta.url)),
    (page) => page.evaluate('import("/module.js").then((module) => module.compareRenderers())'),
  );
  assertEquals(error, 0);
  for (const { name, gpu, blank, afterLoss } of samples) {
    assertLess(gpu, Math.min(0.4, blank / 10), name);
    assertEquals(afterLoss, 0, name);
  }
});
