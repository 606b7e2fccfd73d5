// The playground's WebXR page, with a mouse and with Meta's emulated headset.

import { assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { bundleForBrowser } from "./chromium.ts";
import { site, withSite } from "./site.ts";

const rig = await bundleForBrowser(new URL("./webxr_rig.ts", import.meta.url));
const html = new TextDecoder().decode(site.get("webxr.html"));
site.set("rig.js", new TextEncoder().encode(rig));
site.set(
  "emulated.html",
  new TextEncoder().encode(html.replace(
    ' src="webxr.js">',
    `>
  globalThis.device = (await import("./rig.js")).installHeadset();
  await import("./webxr.js");`,
  )),
);

function withPage(name: string, use: (page: Page) => Promise<void>): Promise<void> {
  return withSite({ viewport: { width: 1100, height: 800 }, deviceScaleFactor: 0.5 }, async (page) => {
    await page.goto(name);
    await use(page);
    assertEquals(await page.innerText("#problem"), "");
  });
}

const hears = (page: Page, words: string) =>
  page.waitForFunction(`document.getElementById("heard").textContent.endsWith("${words}")`);
const frames = (page: Page) =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");

Deno.test("the WebXR page takes a mouse's click and its drag", () =>
  withPage("webxr.html", async (page) => {
    await frames(page);
    const { x, y, width, height } = (await page.locator("#canvas").boundingBox())!;
    // A place on the canvas, in heights from its middle.
    const at = (right: number, down: number) =>
      [x + width / 2 + right * height, y + height / 2 + down * height] as const;
    await page.mouse.click(...at(0.02, 0.06));
    await hears(page, "echo release");
    await page.mouse.move(...at(-0.7, 0.11));
    await page.mouse.down();
    await page.mouse.move(...at(-0.5, -0.2), { steps: 3 });
    await hears(page, "crate press");
    await page.mouse.up();
    await hears(page, "crate release");
  }));

Deno.test("the WebXR page enters a headset, takes its controllers and its hands, and leaves it", () =>
  withPage("emulated.html", async (page) => {
    await page.getByText("Enter VR").click();
    await page.waitForFunction("device.activeSession && device.canvasContainer.isConnected");
    // The head is 1.6 m up, and the middle switch 6 cm lower.
    await page.evaluate(
      "device.controllers.right.position.set(0, 1.54, -0.2), device.controllers.left.position.set(-0.2, 1.3, -0.2), 0",
    );
    await page.evaluate("device.quaternion.set(-0.2, 0, 0, Math.sqrt(0.96)), 0");
    await frames(page);
    await page.evaluate(`device.controllers.right.updateButtonValue("trigger", 1)`);
    await hears(page, "fan press");
    await page.evaluate(`device.primaryInputMode = "hand", device.hands.left.position.set(-0.47, 1.3, -0.1), 0`);
    await hears(page, "fan cancel");
    await page.evaluate("device.hands.left.updatePinchValue(1)");
    await hears(page, "crate press");
    await page.evaluate("device.activeSession.end()");
    await hears(page, "crate cancel");
  }));
