// Drives the three.js page in Chromium.

/// <reference lib="dom" />

import { assertEquals, assertGreater, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { DESKTOP, withSite } from "./site.ts";

interface GlFrame {
  /** The index count of each draw call that used the props' shader. */
  props: number[];
  partialUploads: number;
  uploads: number;
}
declare const glFrames: GlFrame[];

/** Runs in the page: records, frame by frame, what reaches WebGL. */
function spyOnWebGl() {
  const gl = WebGL2RenderingContext.prototype, { drawElements, bufferSubData } = gl;
  const frames: GlFrame[] = [];
  const begin = () => (frames.push({ props: [], partialUploads: 0, uploads: 0 }), requestAnimationFrame(begin));
  begin();
  gl.drawElements = function (mode, count, type, offset) {
    const program = this.getParameter(this.CURRENT_PROGRAM);
    if (this.getAttribLocation(program, "look") >= 0) frames.at(-1)!.props.push(count);
    drawElements.call(this, mode, count, type, offset);
  };
  gl.bufferSubData = function (this: WebGL2RenderingContext, ...args: [number, number, Float32Array, number, number]) {
    frames.at(-1)!.uploads++;
    if (args[2] instanceof Float32Array && args[4] < args[2].length / 4) frames.at(-1)!.partialUploads++;
    Reflect.apply(bufferSubData, this, args);
  } as typeof bufferSubData;
  Object.assign(globalThis, { glFrames: frames });
}

/** The frames that were finished after `act`, once there are three. */
async function framesAfter(page: Page, act: () => Promise<unknown>) {
  await act();
  const from = await page.evaluate(() => glFrames.length);
  await page.waitForFunction((from) => glFrames.length > from + 3, from);
  return await page.evaluate((from) => glFrames.slice(from, -1), from);
}

Deno.test("the three.js page draws 1,000 props in one call, uploads cream in parts, and nothing while paused", () =>
  withSite(DESKTOP, async (page) => {
    await page.addInitScript(spyOnWebGl);
    await page.goto("three.html");
    await page.waitForFunction(() => glFrames.filter(({ partialUploads }) => partialUploads > 0).length > 2);
    for (const { props, uploads } of await framesAfter(page, () => page.click("#pause"))) {
      assertEquals([props.length, uploads], [1, 0]);
      assertGreater(props[0], 1000 * 36);
    }
    for (const { uploads } of await framesAfter(page, () => page.click("#pause"))) assertGreater(uploads, 0);
    assertEquals(await page.innerText("#problem"), "");
  }));

Deno.test("without WebGL, the three.js page says so, and still shows the code of each part", () =>
  withSite(DESKTOP, async (page) => {
    await page.addInitScript(() => void (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto("three.html");
    assertStringIncludes(await page.innerText("#problem"), "needs WebGL 2");
    const parts = await page.$$eval("#part option", (options) => options.map((it) => (it as HTMLOptionElement).value));
    const files = [...Deno.readDirSync(new URL("../../examples/playground/three/", import.meta.url))];
    assertEquals(parts.toSorted(), files.map(({ name }) => name).sort());
    for (const part of parts) {
      await page.selectOption("#part", part);
      const text = Deno.readTextFileSync(new URL(`../../examples/playground/three/${part}`, import.meta.url));
      await page.waitForFunction((text) => document.getElementById("source")!.textContent === text, text);
    }
  }));
