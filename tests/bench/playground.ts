// Plays scenes at their defaults in Chromium, and prints what a frame costs on each thread.
// Usage: deno task bench:playground [scene…]

/// <reference lib="dom" />

import type { Browser } from "playwright-core";
import { SCENE_NAMES } from "../../examples/catalog.ts";
import { buildSite, serveSite } from "../../examples/playground/site.ts";
import type { FrameReport } from "../../examples/playground/stage.ts";
import { launchChromium } from "../browser/chromium.ts";

/** In the page: each frame's report from the stage. */
declare const reports: FrameReport[];

const BUDGET_MS = 8, WARM_UP_FRAMES = 12, FRAMES = 24;
/** The machine's GPU, or else its emulation. Either way Canvas 2D stays on it, so no frame is read back. */
const GRAPHICS = ["--enable-gpu", "--ignore-gpu-blocklist", "--enable-unsafe-swiftshader", "--use-gl=angle"];

function listenToStage(): void {
  const reports: FrameReport[] = [];
  Object.assign(globalThis, { reports });
  globalThis.Worker = class extends Worker {
    constructor(script: string | URL, options?: WorkerOptions) {
      super(script, options);
      this.addEventListener(
        "message",
        ({ data }) => data.result?.picture && reports.push({ ...data.result, picture: 0 }),
      );
    }
  };
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

async function measure(browser: Browser, address: string, name: string): Promise<string> {
  const page = await browser.newPage({ viewport: { width: 1680, height: 900 } });
  try {
    await page.addInitScript(listenToStage);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    async function afterFrames(count: number): Promise<{ frames: number; busy: number }> {
      await page.waitForFunction((count) => reports.length >= count, count, { polling: 100, timeout: 0 });
      const { metrics } = await session.send("Performance.getMetrics");
      return {
        frames: await page.evaluate(() => reports.length),
        busy: metrics.find((m) => m.name === "TaskDuration")!.value,
      };
    }

    // It skips ahead to the middle of the demo, and takes each frame as a step, so that slow emulation cannot lengthen it.
    await page.goto(`${address}?scene=${name}&paused`);
    await page.waitForSelector('#canvas[aria-busy="false"]', { timeout: 0 });
    await page.evaluate(() => {
      for (let i = 0; i < 180; i++) document.getElementById("step")!.click();
      reports.push = (report) => (document.getElementById("step")!.click(), Array.prototype.push.call(reports, report));
    });
    const first = await afterFrames(WARM_UP_FRAMES), last = await afterFrames(first.frames + FRAMES);
    const timed = (await page.evaluate(() => reports)).slice(first.frames, last.frames);
    const main = 1000 * (last.busy - first.busy) / timed.length;
    const [step, draw] = (["stepMs", "drawMs"] as const).map((key) => median(timed.map((report) => report[key])));
    const size = (await page.innerText("#timing")).split("· ").at(-1);
    const columns = [main, step, draw].map((ms) => ms.toFixed(1).padStart(8)).join("");
    return `${name.padEnd(14)}${columns}   ${size}${main > BUDGET_MS ? `   OVER ${BUDGET_MS} ms` : ""}`;
  } finally {
    await page.close();
  }
}

const unknown = Deno.args.find((name) => !SCENE_NAMES.includes(name));
if (unknown) {
  console.error(`Cannot find scene "${unknown}": choose from ${SCENE_NAMES.join(", ")}`);
  Deno.exit(2);
}
await using server = serveSite(await buildSite(), 0);
const browser = await launchChromium(GRAPHICS);
try {
  console.log(
    `Chromium ${browser.version()}; milliseconds a frame: all the main thread's work, and the worker's calls`,
  );
  console.log(`${"scene".padEnd(14)}    main    step    draw`);
  for (const name of Deno.args.length > 0 ? Deno.args : SCENE_NAMES) {
    console.log(await measure(browser, `http://127.0.0.1:${server.addr.port}/`, name));
  }
} finally {
  await browser.close();
}
