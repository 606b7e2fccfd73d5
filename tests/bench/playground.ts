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

/** `tts` and `tdur` are on the thread's own clock, in microseconds. */
interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tts?: number;
  readonly tdur?: number;
  readonly args: { readonly name?: string; readonly data?: { readonly message?: string } };
}

const BUDGET_MS = 8, SKIPPED_STEPS = 180, FRAMES = 15;
/** The engine optimises code only once it has run often. A small window gets there sooner on an emulated GPU. */
const WARM_UP = { frames: 120, mostMs: 10_000, viewport: { width: 200, height: 300 } };
const VIEWPORT = { width: 1680, height: 900 };
/** The machine's GPU, or else its emulation. */
const GRAPHICS = ["--enable-gpu", "--ignore-gpu-blocklist", "--enable-unsafe-swiftshader", "--use-gl=angle"];

const CATEGORIES = ["disabled-by-default-devtools.timeline", "devtools.timeline", "blink"];
/** On a machine with no GPU the worker itself paints Canvas 2D, in this event, and copies WebGL's picture into it. */
const PAINTING = "OffscreenCanvasRenderingContext2D::FinalizeFrame";

/** Runs in the stage. No event of the trace covers the whole of that copy, so this marks its start and its end. */
function markCopies(): void {
  const { prototype } = OffscreenCanvasRenderingContext2D, { drawImage } = prototype;
  prototype.drawImage = function (this: unknown, ...args: [OffscreenCanvas]) {
    const isCopy = args[0].getContext("webgl2") !== null;
    if (isCopy) console.timeStamp("copy");
    Reflect.apply(drawImage, this, args);
    if (isCopy) console.timeStamp("copied");
  } as typeof drawImage;
}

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
  const stage = eventsOf(events, "DedicatedWorker");
  const frames = tasksOf(stage).flatMap((task) => {
    const within = stage.filter(({ ts }) => ts >= task.ts && ts <= task.ts + task.dur!);
    const paints = within.filter(({ name }) => name === PAINTING);
    const sumOf = (mark: string): number =>
      within.reduce((sum, { args, tts }) => args?.data?.message === mark ? sum + tts! : sum, 0);
    const painting = totalMs(paints) + (sumOf("copied") - sumOf("copy")) / 1000;
    return paints.length > 0 ? [{ calls: totalMs([task]) - painting, painting }] : [];
  });
  if (frames.length === 0) throw new Error(`Cannot find a frame in the trace: it has no ${PAINTING}`);
  return [
    Math.max(...tasksOf(eventsOf(events, "CrRendererMain")).map((task) => totalMs([task]))),
    median(frames.map(({ calls }) => calls)),
    median(frames.map(({ painting }) => painting)),
  ];
}

async function measure(browser: Browser, address: string, name: string): Promise<string> {
  const page = await browser.newPage({ viewport: WARM_UP.viewport });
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
    const warmUntil = performance.now() + WARM_UP.mostMs;
    while (performance.now() < warmUntil && await page.evaluate(() => pictures) < WARM_UP.frames) await play(1);
    await page.setViewportSize(VIEWPORT);
    await play(3);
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
const site = await buildSite();
site.set("stage.js", new TextEncoder().encode(`(${markCopies})();${new TextDecoder().decode(site.get("stage.js"))}`));
await using server = serveSite(site, 0);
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
