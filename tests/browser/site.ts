// Serves the playground, and works its page as a user would.

/// <reference lib="dom" />

import { assertEquals } from "@std/assert";
import type { BrowserContextOptions, Page } from "playwright-core";
import { buildSite, serveSite } from "../../examples/playground/site.ts";
import type { FrameOrder } from "../../examples/playground/stage.ts";
import { launchChromium, openPage, watchErrors } from "./chromium.ts";

/** In the page: every frame that it has asked of the stage. */
declare const orders: FrameOrder[];

/** Half as many pixels each way keep the emulated GPU quick. */
export const DESKTOP = { viewport: { width: 1000, height: 700 }, deviceScaleFactor: 0.5 };
export const PHONE = { viewport: { width: 360, height: 720 }, deviceScaleFactor: 0.5, hasTouch: true, isMobile: true };
export const site = await buildSite();
const server = serveSite(site, 0);
Deno.test.afterAll(() => server.shutdown());

/** Runs in the page: lists the frames that it asks for in `orders`, and counts its starts in `starts`. */
function spyOnStage() {
  const { postMessage } = Worker.prototype, spy = Object.assign(globalThis, { orders: [] as FrameOrder[], starts: 0 });
  Worker.prototype.postMessage = function (message) {
    if (message.name === "play") spy.orders.push(message.order);
    if (message.name === "start") spy.starts++;
    postMessage.call(this, message);
  };
}

/** Runs `use` on a page of the served site, and fails on any console error. `flags` are for a browser of its own. */
export async function withSite(options: BrowserContextOptions, use: (page: Page) => Promise<void>, flags?: string[]) {
  await using browser = flags && await launchChromium(flags);
  await using page = await openPage({ ...options, baseURL: `http://127.0.0.1:${server.addr.port}/` }, browser);
  await page.addInitScript(spyOnStage);
  const errors = watchErrors(page);
  await use(page);
  assertEquals(errors, []);
}

/** Waits until the picture shows all that has been done to the page. */
export async function ready(page: Page) {
  await page.evaluate(async () => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  });
  await page.waitForSelector('#canvas[aria-busy="false"]');
}

export async function open(page: Page, query: string) {
  await page.goto(`?${query}`);
  await ready(page);
}

/** A hash of the canvas, and how many colours it has. */
export async function look(page: Page) {
  await ready(page);
  return await page.evaluate(() => {
    const canvas = document.querySelector("canvas")!;
    const pixels = new Int32Array(canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return {
      hash: pixels.reduce((hash, pixel) => Math.imul(hash ^ pixel, 16777619) + 1 | 0),
      colors: new Set(pixels).size,
    };
  });
}

/** Steps keep their order among gestures, so there is no need to wait for a picture of each. */
export async function queueSteps(page: Page, count: number) {
  await page.evaluate((count) => Array.from({ length: count }, () => document.getElementById("step")!.click()), count);
}

export async function step(page: Page, count: number) {
  await queueSteps(page, count);
  await ready(page);
}

/** Moves the mouse to a place that is given in shares of the canvas. */
export async function moveTo(page: Page, x: number, y: number) {
  const box = (await page.locator("#canvas").boundingBox())!;
  await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
}

/** Returns a function that says where all the fingers on the canvas now are. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  // A finger keeps its place on the screen while the page scrolls under it.
  let box = { x: 0, y: 0, width: 0, height: 0 };
  return async (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...places: [number, number][]) => {
    if (type === "touchStart") box = (await page.locator("#canvas").boundingBox())!;
    const touchPoints = places.map(([x, y], id) => ({ id, x: box.x + x * box.width, y: box.y + y * box.height }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

export async function ordersOf(page: Page) {
  await ready(page);
  return await page.evaluate(() => orders);
}
