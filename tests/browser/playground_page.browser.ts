// The playground's page: its address, its files, its code to take away, and its fallback to software.

/// <reference lib="dom" />

import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { runTask, temporaryFolder } from "../_support/deno.ts";
import { DESKTOP, look, moveTo, open, PHONE, ready, site, step, withSite } from "./site.ts";

const addressOf = (page: Page) => new URL(page.url()).search + new URL(page.url()).hash;

async function choose(page: Page, name: string, contents: unknown) {
  await page.locator('[type="file"]').evaluate((input: HTMLInputElement, [name, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  }, [name, JSON.stringify(contents)]);
}

const pair = (distance: number) =>
  [0, distance].map((x) => ({ name: `At ${x}`, mass: x ? 0 : 1, position: [x, 0], velocity: [0, x && x ** -0.5] }));

async function isInView(page: Page, id: string) {
  const { y, height } = (await page.locator(`#${id}`).boundingBox())!;
  return y >= 0 && y + height <= page.viewportSize()!.height;
}

/** Runs in the page, since the bar may come and go before the test could look: sets `wasProgressInView` as it shows. */
function watchProgress() {
  new MutationObserver(() => {
    const box = document.querySelector("#progress:not([hidden])")?.getBoundingClientRect();
    if (box) Object.assign(globalThis, { wasProgressInView: box.top >= 0 && box.bottom <= innerHeight });
  }).observe(document, { subtree: true, attributeFilter: ["hidden"] });
}

Deno.test("a scene plays by itself, shows its frame time, and pauses from the keyboard", () =>
  withSite(DESKTOP, async (page) => {
    await open(page, "scene=moons");
    const first = await look(page);
    await page.waitForFunction("orders.length > 30");
    assertMatch(await page.innerText("#timing"), /step [\d.]+ ms · draw [\d.]+ ms/);
    await page.press("#canvas", "p");
    const paused = await look(page);
    assertNotEquals(paused, first);
    assertEquals(await look(page), paused);
  }));

Deno.test("without WebGL, or when the address asks, scenes draw in software", async () => {
  for (const [query, flags] of [["", ["--disable-gpu", "--disable-software-rasterizer"]], ["&software"]] as const) {
    await withSite(DESKTOP, async (page) => {
      await open(page, `scene=messenger&paused${query}`);
      assertMatch(await page.innerText("#timing"), /in software/);
      assert((await look(page)).colors > 1000);
    }, flags && [...flags]);
  }
});

Deno.test("the address and the page agree: on a foreign key, the skip link, Play and a reload", () =>
  withSite({ ...DESKTOP, reducedMotion: "reduce" }, async (page) => {
    await open(page, "scene=figure-eight");
    await open(page, "scene=moons&utm_source=feed&mass=7");
    assertEquals([await page.innerText("#problem"), addressOf(page)], ["", "?scene=moons&mass=7&paused"]);
    await page.press("#skip", "Enter");
    await page.press('[name="mass"]', "End");
    await page.click("#pause");
    await page.reload();
    await ready(page);
    assertEquals([addressOf(page), await page.innerText("#pause")], ["?scene=moons&mass=2000", "Pause"]);
    assertEquals(await page.inputValue('[name="mass"]'), "2000");
    await page.goBack();
    await ready(page);
    assertEquals([addressOf(page), await page.innerText("#title")], ["?scene=figure-eight&paused", "The figure eight"]);
  }));

Deno.test("a dragged sun is in the controls, the program and the address, and outlasts a change of parameter", () =>
  withSite(DESKTOP, async (page) => {
    await open(page, "scene=clouds&type=storm&paused");
    await moveTo(page, 0.75, 0.9);
    await page.mouse.down();
    await page.mouse.up();
    await ready(page);
    await page.press('[name="scale"]', "Home");
    const picture = await look(page);
    assertEquals(addressOf(page), "?scene=clouds&type=storm&sunX=0.5&sunY=-0.8&scale=1&paused");
    assertEquals(await page.inputValue('[name="sunX"]'), "0.5");
    assertStringIncludes(await page.innerText("#source"), "const sunY = -0.8;");
    await page.reload();
    assertEquals(await look(page), picture);
  }));

Deno.test("the program is copied with the chosen values, and links to its page of the manual and to the set-up", () =>
  withSite({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await open(page, "scene=dust&paused&seed=4");
    await page.selectOption('[name="layout"]', "wrap");
    await page.click("#copy");
    await page.locator("#copy", { hasText: "Copied" }).waitFor();
    assertMatch(await page.evaluate(() => navigator.clipboard.readText()), /const layout = "wrap";\nconst seed = 4;/);
    await page.click("#manual");
    assertMatch(await page.innerText("article h1"), /dust/i);
    await page.goBack();
    await page.click("#setup");
    assertEquals(await page.innerText("article :target"), "Use");
  }));

Deno.test("a seed that is refused says why, and is taken back", () =>
  withSite(DESKTOP, async (page) => {
    await open(page, "scene=messenger&paused&seed=4");
    await page.fill('[name="seed"]', "1e30");
    await page.press('[name="seed"]', "Enter");
    assertMatch(await page.innerText("#problem"), /seed: it must be a whole number/);
    assertEquals(await page.inputValue('[name="seed"]'), "4");
  }));

Deno.test("a good file outlasts a bad one, and an edited file is read again", () =>
  withSite(DESKTOP, async (page) => {
    using folder = temporaryFolder();
    const path = `${folder.path}/mine.json`;
    async function pick(contents: unknown) {
      Deno.writeTextFileSync(path, JSON.stringify(contents));
      const starts = await page.evaluate("starts"), chooser = page.waitForEvent("filechooser");
      await page.click("text=Choose…");
      await (await chooser).setFiles(path);
      await page.waitForFunction(`starts > ${starts}`);
      return await look(page);
    }
    await open(page, "scene=solar-system&paused");
    const builtIn = await look(page), good = await pick(pair(1));
    assertNotEquals(good, builtIn);
    await choose(page, "bad.json", []);
    await page.locator("#problem", { hasText: "bad.json" }).waitFor();
    await page.press('[name="speed"]', "End");
    await page.click("#restart");
    assertEquals([await look(page), await page.innerText(".file")], [good, "mine.json"]);

    assertNotEquals(await pick(pair(2)), good);
    await page.click("text=Remove");
    assertEquals(await look(page), builtIn);
  }));

Deno.test("text from the URL or a file stays text", () =>
  withSite(DESKTOP, async (page) => {
    const markup = "<img src=x id=planted>", text = encodeURIComponent(markup);
    for (const query of [`scene=${text}`, `scene=dust&layout=${text}`, `scene=dust&layout${text}=1`]) {
      await page.goto(`?paused&${query}`);
      await page.locator("#problem", { hasText: markup }).waitFor();
      assertEquals(await page.locator("#planted").count(), 0);
    }
    await open(page, "scene=solar-system&paused");
    await choose(page, `${markup}.json`, [{ name: markup, mass: markup }]);
    await page.locator("#problem", { hasText: markup }).waitFor();
    assertEquals(await page.locator("#planted").count(), 0);
  }));

Deno.test("on a phone, progress and errors are in view, and Save files during a build waits for that terrain", () =>
  withSite(PHONE, async (page) => {
    await open(page, "scene=terrain&resolution=129&paused");
    const saved = page.waitForEvent("download", (download) => download.suggestedFilename().endsWith(".png"));
    await page.evaluate(() => scrollTo(0, 700));
    await page.evaluate(watchProgress);
    await page.locator('[name="resolution"]').evaluate((select: HTMLSelectElement) => {
      select.value = "513";
      select.dispatchEvent(new Event("change"));
      document.getElementById("save")!.click();
    });
    const png = Deno.readFileSync(await (await saved).path());
    assertEquals(new DataView(png.buffer).getUint32(16), 513);
    assertEquals([await page.evaluate("wasProgressInView"), await page.isVisible("#progress")], [true, false]);

    await choose(page, "bad.png", "not a picture");
    await page.locator("#problem", { hasText: "bad.png" }).waitFor();
    assert(await isInView(page, "problem"));
    await step(page, 1);
  }));

Deno.test("a scene that is painted in the background shows its progress, until the first sharp picture", () =>
  withSite(DESKTOP, async (page) => {
    await page.addInitScript(watchProgress);
    await open(page, "scene=planet&paused");
    assertEquals([await page.evaluate("wasProgressInView"), await page.isVisible("#progress")], [true, false]);
  }));

Deno.test("the hints speak of fingers on a phone, and of the mouse and the keys elsewhere", async () => {
  for (const [device, words] of [[PHONE, /^Tap .*Two fingers turn/], [DESKTOP, /^Click .*A right drag/]] as const) {
    await withSite(device, async (page) => {
      await open(page, "scene=messenger&paused");
      assertMatch(await page.innerText("#invitation") + await page.innerText("#hint"), words);
    });
  }
});

Deno.test("every link and picture of the site's pages is on the site", () => {
  for (const [path, bytes] of [...site].filter(([path]) => path.endsWith(".html"))) {
    const links = new TextDecoder().decode(bytes).matchAll(/<(?:a|img|link|script) [^>]*?(?:href|src)="([^":#]+)[#"]/g);
    for (const [, link] of links) {
      assert(site.has(new URL(link, `file:///${path}`).pathname.slice(1)), `${path}: ${link}`);
    }
  }
});

Deno.test("deno task playground --out writes the site that it would serve", async () => {
  using folder = temporaryFolder();
  assertEquals((await runTask("playground", ["--out", folder.path])).code, 0);
  for (const [path, bytes] of site) assertEquals(Deno.statSync(`${folder.path}/${path}`).size, bytes.length, path);
});
