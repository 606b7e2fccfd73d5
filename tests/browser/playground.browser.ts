// Drives the playground and the three.js page in Chromium.

/// <reference lib="dom" />

import { assert, assertEquals, assertGreater, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import type { BrowserContextOptions, Page } from "playwright-core";
import { loadScene, SCENE_NAMES } from "../../examples/catalog.ts";
import { buildSite, serveSite } from "../../examples/playground/site.ts";
import { runTask, temporaryFolder } from "../_support/deno.ts";
import { mockWebMidi, type WebMidiMock } from "../midi/_web_midi.ts";
import { launchChromium, watchErrors } from "./chromium.ts";

interface GlFrame {
  /** The index count of each draw call that used the props' shader. */
  props: number[];
  points: number;
  partialUploads: number;
}
declare const mock: WebMidiMock, glFrames: GlFrame[];

const DESKTOP = { viewport: { width: 1000, height: 700 } };
const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
const site = await buildSite();

/** Runs `use` on a page of the served site, and fails on any console error. */
async function withSite(options: BrowserContextOptions, use: (page: Page) => Promise<void>) {
  await using server = serveSite(site, 0);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ ...options, baseURL: `http://127.0.0.1:${server.addr.port}/` });
    page.setDefaultTimeout(60_000);
    const errors = watchErrors(page);
    await use(page);
    assertEquals(errors, []);
  } finally {
    await browser.close();
  }
}

const ready = (page: Page) => page.waitForSelector('#canvas[aria-busy="false"]');

async function open(page: Page, query: string) {
  await page.goto(`?${query}`);
  await ready(page);
}

/** A hash of the canvas, and how many colours it has, once a paused picture has settled. */
async function look(page: Page) {
  await page.waitForTimeout(350);
  return await page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("canvas")!;
    const pixels = new Int32Array(canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return {
      hash: pixels.reduce((hash, pixel) => Math.imul(hash ^ pixel, 16777619) + 1 | 0),
      colors: new Set(pixels).size,
    };
  });
}

const step = (page: Page, count: number) =>
  page.evaluate((count) => Array.from({ length: count }, () => document.getElementById("step")!.click()), count);

async function moveTo(page: Page, x: number, y: number) {
  const box = (await page.locator("#canvas").boundingBox())!;
  await page.mouse.move(box.x + x * box.width, box.y + y * box.height);
}

/** Starts a scene afresh, and plays a second of it with a short drag. */
async function dragFrom(page: Page, name: string, x: number, y: number) {
  await open(page, `scene=${name}&paused`);
  await moveTo(page, x, y);
  await page.mouse.down();
  await step(page, 20);
  await moveTo(page, x + 0.02, y - 0.02);
  await step(page, 30);
  await page.mouse.up();
  await step(page, 10);
}

/** Where to press in a scene, as shares of the canvas. The middle does for the rest. */
const TARGETS: Record<string, [number, number]> = { kitchen: [0.84, 0.72], widgets: [0.73, 0.27] };

for (const name of SCENE_NAMES) {
  Deno.test(`the ${name} scene draws and reacts`, () =>
    withSite(DESKTOP, async (page) => {
      const scene = await loadScene(name), [x, y] = TARGETS[name] ?? [0.5, 0.55];
      await open(page, `scene=${name}&paused`);
      assertStringIncludes(await page.innerText("#source"), "defineScene");
      let last = await look(page);
      assertGreater(last.colors, 100);
      const expectChange = async (cause: string) => {
        const now = await look(page);
        assertNotEquals(now.hash, last.hash, `${cause} changed nothing`);
        last = now;
      };

      if (scene.step) {
        await step(page, 60);
        await expectChange("Time");
      }
      if (scene.pointerHint) {
        // Without input a second run gives the same picture, so any difference in a later one is the pointer's.
        await open(page, `scene=${name}&paused`);
        await step(page, 60);
        assertEquals(await look(page), last);
        await dragFrom(page, name, 0.01, 0.03);
        // Elsewhere, it must also matter where the pointer is.
        if (name !== "messenger") last = await look(page);
        await dragFrom(page, name, x, y);
        await expectChange("The pointer");
      }
      if (scene.orbit) {
        await page.press("#canvas", "Shift+ArrowLeft");
        await expectChange("Turning the camera");
        await moveTo(page, 0.5, 0.5);
        await page.mouse.wheel(0, 100);
        await expectChange("Zooming");
      }
      if (!scene.step) {
        await page.locator('[type="range"]').first().press("Home");
        await ready(page);
        await expectChange("The first slider");
      }
      assertEquals(await page.innerText("#problem"), "");
    }));
}

Deno.test("a scene plays by itself, shows its frame time, and pauses from the keyboard", () =>
  withSite(DESKTOP, async (page) => {
    await open(page, "scene=messenger");
    assertNotEquals(await look(page), await look(page));
    assertMatch(await page.innerText("#timing"), /step [\d.]+ ms · draw [\d.]+ ms/);
    await page.press("#canvas", "p");
    assertEquals(await look(page), await look(page));
  }));

Deno.test("the keyboard alone sets a parameter, which the URL keeps, and works the pointer", () =>
  withSite(DESKTOP, async (page) => {
    await open(page, "scene=messenger&paused");
    await page.press('[name="actors"]', "Home");
    await ready(page);
    assertEquals(new URL(page.url()).search, "?scene=messenger&actors=1&paused");
    const chosen = await look(page);
    await open(page, "scene=messenger&actors=1&paused");
    assertEquals([await page.inputValue('[name="actors"]'), await look(page)], ["1", chosen]);

    await step(page, 5);
    const untouched = await look(page);
    await page.press("#canvas", "r");
    await ready(page);
    await page.press("#canvas", "Space");
    await step(page, 5);
    assertNotEquals(await look(page), untouched);
  }));

Deno.test("a right drag turns the camera, and Restart undoes it and forgets a waiting click", () =>
  withSite(DESKTOP, async (page) => {
    await open(page, "scene=messenger&paused");
    await step(page, 5);
    const fresh = await look(page);
    await moveTo(page, 0.5, 0.5);
    await page.mouse.down({ button: "right" });
    await moveTo(page, 0.6, 0.5);
    await page.mouse.up({ button: "right" });
    assertNotEquals(await look(page), fresh);

    await page.click("#canvas");
    await page.click("#restart");
    await ready(page);
    await step(page, 5);
    assertEquals(await look(page), fresh);
  }));

Deno.test("the arrows steer the pointer", () =>
  withSite(DESKTOP, async (page) => {
    const pictures = [];
    for (const arrow of ["ArrowLeft", "ArrowRight"]) {
      await open(page, "scene=dust&paused");
      for (let i = 0; i < 10; i++) await page.press("#canvas", arrow);
      await page.keyboard.down("Space");
      await step(page, 20);
      await page.keyboard.up("Space");
      pictures.push(await look(page));
    }
    assertNotEquals(pictures[0], pictures[1]);
  }));

Deno.test("two fingers zoom, and press nothing", () =>
  withSite(PHONE, async (page) => {
    const touch = await page.context().newCDPSession(page);
    const pinch = async (...gaps: number[]) => {
      await open(page, "scene=messenger&paused");
      const box = (await page.locator("#canvas").boundingBox())!;
      for (const [i, gap] of gaps.entries()) {
        const touchPoints = [-gap, gap].map((x) => ({ x: box.x + box.width / 2 + x, y: box.y + box.height / 2 }));
        await touch.send("Input.dispatchTouchEvent", { type: i === 0 ? "touchStart" : "touchMove", touchPoints });
      }
      if (gaps.length > 0) await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await step(page, 5);
      return await look(page);
    };
    const untouched = await pinch();
    assertEquals(await pinch(30), untouched);
    assertNotEquals(await pinch(30, 60, 90), untouched);
  }));

Deno.test("deno task playground --out writes the site that it would serve", async () => {
  using folder = temporaryFolder();
  assertEquals((await runTask("playground", ["--out", folder.path])).code, 0);
  for (const [path, bytes] of site) assertEquals(Deno.statSync(`${folder.path}/${path}`).size, bytes.length, path);
});

Deno.test("text from the URL or a file stays text", () =>
  withSite(DESKTOP, async (page) => {
    const markup = "<img src=x id=planted>";
    const text = encodeURIComponent(markup);
    for (const query of [`scene=${text}`, `scene=dust&layout=${text}`, `scene=dust&${text}=1`]) {
      await page.goto(`?${query}`);
      await page.locator("#problem", { hasText: markup }).waitFor();
      assertEquals(await page.locator("#planted").count(), 0);
    }
    await open(page, "scene=solar-system&paused");
    await page.locator('[type="file"]').evaluate((input: HTMLInputElement, markup) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([JSON.stringify([{ name: markup, mass: markup }])], `${markup}.json`));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    }, markup);
    await page.locator("#problem", { hasText: markup }).waitFor();
    assertEquals(await page.locator("#planted").count(), 0);
  }));

Deno.test("terrain is made in a worker, with progress", () =>
  withSite(DESKTOP, async (page) => {
    const worker = page.waitForEvent("worker");
    await page.goto("?scene=terrain&paused");
    assertMatch((await worker).url(), /worker\.js$/);
    await page.waitForFunction(() => document.querySelector("progress")!.value > 0);
    await ready(page);
    assert(await page.isHidden("#progress"));
  }));

Deno.test("on a phone the page fits the screen, and a tap reaches the scene", () =>
  withSite(PHONE, async (page) => {
    const pictures = [];
    for (const taps of [false, true]) {
      await open(page, "scene=messenger&paused");
      if (taps) await page.tap("#canvas");
      await step(page, 5);
      pictures.push(await look(page));
    }
    assertNotEquals(pictures[0], pictures[1]);
    assertEquals(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  }));

Deno.test("a real controller plays the kitchen through Web MIDI, and its pads light in answer", () =>
  withSite(DESKTOP, async (page) => {
    await page.addInitScript(`globalThis.mock = (${mockWebMidi})("sysex")`);
    await open(page, "scene=kitchen&paused");
    await page.click("#connect");
    await page.locator("#problem", { hasText: "none of Midi Fighter 3D" }).waitFor();
    await page.evaluate(() => mock.plug("Midi Fighter 3D"));
    await page.click("#connect");
    await page.locator("#notice", { hasText: "Midi Fighter 3D" }).waitFor();
    await step(page, 5);
    const before = await look(page),
      isWhite = ([status, note, color]: number[]) => status === 0x92 && note === 36 && color === 121;
    assert(!(await page.evaluate(() => mock.sent)).some(isWhite));

    await page.evaluate(() => mock.play([0x92, 36, 127]));
    await step(page, 30);
    assert((await page.evaluate(() => mock.sent)).some(isWhite));
    assertNotEquals(await look(page), before);
  }));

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
