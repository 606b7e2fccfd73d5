// Starts the system's Chromium, and serves pages to it on loopback.

import { join } from "@std/path";
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
/** WebGL2 on a machine with no GPU. Canvas 2D and the page itself are drawn faster without that emulation. */
const SOFTWARE_GL = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-accelerated-2d-canvas",
  "--disable-gpu-compositing",
];
/** WebGPU on the same emulation. */
const SOFTWARE_GPU = ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"];

function exists(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

/** Launches the browser that `CHROMIUM` names, or else the first one on `PATH`. The caller closes it. */
export function launchChromium(graphics: readonly string[] = [...SOFTWARE_GL, ...SOFTWARE_GPU]): Promise<Browser> {
  const folders = (Deno.env.get("PATH") ?? "").split(Deno.build.os === "windows" ? ";" : ":");
  const executablePath = Deno.env.get("CHROMIUM") ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(exists);
  if (!executablePath) throw new Error("Cannot find Chromium: install it, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: [...QUIET, ...graphics] });
}

/** Only a test that hangs should meet this limit, however slow the machine is. */
const TIMEOUT_MS = 240_000;

/** The tests of a file share one browser, and a window for each set of options, since both are slow to start. */
let shared: Promise<Browser> | undefined;
const windows = new Map<string, BrowserContext>();
Deno.test.afterAll(async () => await (await shared)?.close());

async function findWindow(options: BrowserContextOptions): Promise<BrowserContext> {
  const key = JSON.stringify(options);
  if (!windows.has(key)) {
    windows.set(key, await (await (shared ??= launchChromium())).newContext(options));
    // A window would close with its last tab.
    await windows.get(key)!.newPage();
  }
  return windows.get(key)!;
}

/** Opens a tab, in the shared browser unless one is given. It is closed after the file's last test, if not before. */
export async function openPage(options: BrowserContextOptions = {}, browser?: Browser): Promise<Page> {
  const page = await (browser?.newPage(options) ?? (await findWindow(options)).newPage());
  page.setDefaultTimeout(TIMEOUT_MS);
  return page;
}

/** Returns a list that fills with the page's console errors and uncaught exceptions. */
export function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  return errors;
}

/** Bundles a module for the browser, and returns the code. */
export async function bundleForBrowser(entry: URL): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--platform=browser", entry.href],
  }).output();
  if (!success) throw new Error(`Cannot bundle ${entry}:\n${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

/** Opens an empty loopback page that can `import("/module.js")` the given code. */
export async function openModulePage(code: string): Promise<Page> {
  const page = await openPage({ viewport: { width: 320, height: 240 } });
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) =>
      request.url.endsWith("/module.js")
        ? new Response(code, { headers: { "content-type": "text/javascript" } })
        : new Response("<!doctype html>", { headers: { "content-type": "text/html" } }),
  );
  page.on("close", () => server.shutdown());
  await page.goto(`http://127.0.0.1:${server.addr.port}/`);
  return page;
}

export async function withModulePage<Result>(code: string, use: (page: Page) => Promise<Result>): Promise<Result> {
  await using page = await openModulePage(code);
  return await use(page);
}
