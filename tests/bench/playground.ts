// Plays scenes at their defaults in Chromium, and prints the processor time that a frame takes on the page's main
// thread and in the scene's worker. It comes from Chromium's trace, so it leaves out any wait for the GPU or for its
// emulation.
// Usage: deno task bench:playground [scene…]

/// <reference lib="dom" />

import type { Browser } from "playwright-core";
import { SCENE_NAMES } from "../../examples/catalog.ts";
import { buildSite, serveSite } from "../../examples/playground/site.ts";
import { launchChromium } from "../browser/chromium.ts";

/** In the page: how many pictures the stage has sent. */
declare const pictures: number;

/** `tdur` is the thread's own time, in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

const BUDGET_MS = 8, SKIPPED_STEPS = 180, WARM_UP_FRAMES = 15, FRAMES = 15;
/** The machine's GPU, or else its emulation. */
const GRAPHICS = ["--enable-gpu", "--ignore-gpu-blocklist", "--enable-unsafe-swiftshader", "--use-gl=angle"];

const CATEGORIES = ["disabled-by-default-devtools.timeline", "blink", "gpu"];
/** What the worker must do itself on a machine with no GPU: paint Canvas 2D, and read WebGL's picture back. */
const PAINTING = ["OffscreenCanvasRenderingContext2D::FinalizeFrame", "GLES2::ReadPixels"];

/** Runs in the page. Each picture asks for one more step, so that a slow frame cannot lengthen the next one's `dt`. */
function stepOnEachPicture(): void {
  const counter = Object.assign(globalThis, { pictures: 0 });
  globalThis.Worker = class extends Worker {
    constructor(script: string | URL, options?: WorkerOptions) {
      super(script, options);
      this.addEventListener("message", ({ data }) => {
        if (!data.result?.picture) return;
        counter.pictures++;
        document.getElementById("step")!.click();
      });
    }
  };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

const totalMs = (events: readonly TraceEvent[]): number => events.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;

/** The events of the oldest thread with this name. Of the workers, that is the stage. */
function eventsOf(events: readonly TraceEvent[], thread: string): TraceEvent[] {
  const named = events.filter(({ name, args }) => name === "thread_name" && args.name?.startsWith(thread));
  const oldest = Math.min(...named.map(({ tid }) => tid));
  return events.filter(({ tid }) => tid === oldest);
}

/** The main thread's longest task, and the medians of a frame's calls and of its painting in the stage. */
function summarize(events: readonly TraceEvent[]): number[] {
  const tasksOf = (events: TraceEvent[]): TraceEvent[] => events.filter(({ name }) => name === "RunTask");
  const stage = eventsOf(events, "DedicatedWorker"), paints = stage.filter(({ name }) => PAINTING.includes(name));
  const frames = tasksOf(stage).flatMap((task) => {
    const within = paints.filter(({ ts }) => ts >= task.ts && ts <= task.ts + task.dur!);
    return within.length > 0 ? [{ calls: totalMs([task]) - totalMs(within), painting: totalMs(within) }] : [];
  });
  if (frames.length === 0) throw new Error(`Cannot find a frame in the trace: it has none of ${PAINTING.join(", ")}`);
  return [
    Math.max(...tasksOf(eventsOf(events, "CrRendererMain")).map((task) => totalMs([task]))),
    median(frames.map(({ calls }) => calls)),
    median(frames.map(({ painting }) => painting)),
  ];
}

async function measure(browser: Browser, address: string, name: string): Promise<string> {
  const page = await browser.newPage({ viewport: { width: 1680, height: 900 } });
  async function play(count: number): Promise<void> {
    const first = await page.evaluate(() => pictures);
    await page.waitForFunction((last) => pictures >= last, first + count, { polling: 100, timeout: 0 });
  }
  try {
    await page.addInitScript(stepOnEachPicture);
    await page.goto(`${address}?scene=${name}&paused`);
    await play(1);
    await page.evaluate(
      (count) => Array.from({ length: count }, () => document.getElementById("step")!.click()),
      SKIPPED_STEPS,
    );
    await play(WARM_UP_FRAMES);
    await browser.startTracing(page, { categories: CATEGORIES });
    await play(FRAMES);
    const { traceEvents } = JSON.parse(new TextDecoder().decode(await browser.stopTracing()));

    const times = summarize(traceEvents), columns = times.map((ms) => ms.toFixed(1).padStart(9)).join("");
    const size = (await page.innerText("#timing")).split("· ").at(-1);
    return `${name.padEnd(14)}${columns}   ${size}${times[0] > BUDGET_MS ? `   OVER ${BUDGET_MS} ms` : ""}`;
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
  console.log(`Chromium ${browser.version()}; in ms, the main thread's longest task, and the worker's median frame`);
  console.log(`${"scene".padEnd(14)}     main    calls painting`);
  for (const name of Deno.args.length > 0 ? Deno.args : SCENE_NAMES) {
    console.log(await measure(browser, `http://127.0.0.1:${server.addr.port}/`, name));
  }
} finally {
  await browser.close();
}
