import { assertEquals } from "@std/assert";
import { PINNED } from "../_support/replays.ts";
import { bundleForBrowser, withModulePage } from "./chromium.ts";

Deno.test("gravity, noise, clouds, terrain and dust give the pinned bits in Chromium", async () => {
  const code = await bundleForBrowser(new URL("./replay_page.ts", import.meta.url));
  assertEquals(
    await withModulePage(code, (page) => page.evaluate(`import("/module.js").then((it) => it.hashes)`)),
    PINNED,
  );
});
