// Drives the three.js page in Chromium.

/// <reference lib="dom" />

import { assertEquals, assertGreater } from "@std/assert";
import { withSite } from "./site.ts";

interface GlFrame {
  /** The index count of each draw call that used the props' shader. */
  props: number[];
  points: number;
  partialUploads: number;
}
declare const glFrames: GlFrame[];

/** Runs in the page: records, frame by frame, what reaches WebGL. */
function spyOnWebGl() {
  const gl = WebGL2RenderingContext.prototype, { drawElements, drawArrays, bufferSubData } = gl;
  const frames: GlFrame[] = [];
  const begin = () => (frames.push({ props: [], points: 0, partialUploads: 0 }), requestAnimationFrame(begin));
  begin();
  gl.drawElements = function (mode, count, type, offset) {
    const program = this.getParameter(this.CURRENT_PROGRAM);
    if (this.getAttribLocation(program, "look") >= 0) frames.at(-1)!.props.push(count);
    drawElements.call(this, mode, count, type, offset);
  };
  gl.drawArrays = function (mode, first, count) {
    if (mode === this.POINTS) frames.at(-1)!.points += count;
    drawArrays.call(this, mode, first, count);
  };
  gl.bufferSubData = function (this: WebGL2RenderingContext, ...args: [number, number, Float32Array, number, number]) {
    if (args[2] instanceof Float32Array && args[4] < args[2].length / 4) frames.at(-1)!.partialUploads++;
    Reflect.apply(bufferSubData, this, args);
  } as typeof bufferSubData;
  Object.assign(globalThis, { glFrames: frames });
}

Deno.test("the three.js page draws 1,000 props in one call, with dust, and uploads cream in parts", () =>
  withSite({ viewport: { width: 640, height: 600 } }, async (page) => {
    await page.addInitScript(spyOnWebGl);
    await page.goto("three.html");
    await page.waitForFunction(() => glFrames.filter(({ partialUploads }) => partialUploads > 0).length > 5);
    const drawn = (await page.evaluate(() => glFrames)).filter(({ props }) => props.length > 0);
    assertGreater(drawn.length, 5);
    for (const { props, points } of drawn) {
      assertEquals(props.length, 1);
      assertGreater(props[0], 1000 * 36);
      assertGreater(points, 0);
    }
    assertEquals(await page.innerText("#problem"), "");
  }));
