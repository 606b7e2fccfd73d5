// Draws each exhibit of the three.js adapters with every renderer, in the current and the oldest version of three.js.
// ROUNDS sets how many times each is created and disposed, and PICTURES names a folder to save what was drawn.

import { assertEquals, assertGreater, assertLess, assertLessOrEqual, assertStringIncludes } from "@std/assert";
import { Canvas, ImageData } from "@napi-rs/canvas";
import type { Page } from "playwright-core";
import { exhibits } from "../three/exhibits/mod.ts";
import { HEIGHT, RENDERERS, type Report, WIDTH } from "../three/report.ts";
import { bundleForBrowser, openModulePage, watchErrors } from "./chromium.ts";

const ROUNDS = Number(Deno.env.get("ROUNDS") ?? 5), PICTURES = Deno.env.get("PICTURES");

const pixelsOf = (image: string) => Uint8Array.fromBase64(image);

/** The share of pixels in which some channel differs by more than `tolerance` of 255. */
function shareDiffering(first: string, second: string, tolerance: number): number {
  const a = pixelsOf(first), b = pixelsOf(second);
  let count = 0;
  for (let at = 0; at < a.length; at += 4) count += +[0, 1, 2].some((i) => Math.abs(a[at + i] - b[at + i]) > tolerance);
  return count / (WIDTH * HEIGHT);
}

function savePicture(name: string, reports: Report[]): void {
  const canvas = new Canvas(WIDTH * reports.length, 2 * HEIGHT);
  reports.forEach(({ images }, column) =>
    [images.first, images.changed].forEach((image, row) => {
      const data = Uint8ClampedArray.from(
        pixelsOf(image),
        (value, i) => i % 4 === 3 ? 255 : 255 * (value / 255) ** 0.45,
      );
      canvas.getContext("2d").putImageData(new ImageData(data, WIDTH, HEIGHT), column * WIDTH, row * HEIGHT);
    })
  );
  Deno.writeFileSync(`${PICTURES}/${name.replaceAll(" ", "-")}.png`, canvas.encodeSync("png"));
}

function checkReport(report: Report, reference: Report, uploadShare: number): void {
  const { empty, first, changed, cloned, gone } = report.images;
  const shown = shareDiffering(first, empty, 8);
  assertGreater(shown, 0.01, "it shows");
  assertGreater(shareDiffering(changed, first, 8), 0.002, "its change shows");
  // The renderers filter the edges of shadows each in its own way, so a twentieth of the object's pixels may differ.
  assertLess(shareDiffering(first, reference.images.first, 8), shown / 20, "it looks as with WebGLRenderer");
  assertLess(shareDiffering(changed, reference.images.changed, 8), shown / 20, "so does its change");
  assertEquals(shareDiffering(cloned, changed, 0), 0, "a cloned material draws the same");
  assertEquals(shareDiffering(gone, empty, 0), 0, "it is gone once disposed");
  assertGreater(report.firstBytes, 0, "uploads are counted");
  assertEquals(report.idleBytes, 0, "an idle frame uploads nothing");
  assertLessOrEqual(report.changeBytes, uploadShare * report.firstBytes, "a change uploads only its part");
  assertEquals(report.memoryAfter, report.memoryBefore, "rounds of creating and disposing leave nothing");
  assertLessOrEqual(report.geometriesLeft, 1, "only the floor is left");
}

/** The exhibits of a version share a page, since loading and warming up three.js takes longer than drawing one. */
async function openVersion(version: string): Promise<{ page: Page; errors: string[] }> {
  const page = await openModulePage(await bundleForBrowser(new URL(`../three/${version}.ts`, import.meta.url)));
  return { page, errors: watchErrors(page) };
}

const call = (name: string, ...args: unknown[]) =>
  `import("/module.js").then((it) => it.${name}(it.namespaces, ...${JSON.stringify(args)}))`;

for (const version of ["current", "oldest"]) {
  let opened: ReturnType<typeof openVersion> | undefined;
  const open = () => opened ??= openVersion(version);

  for (const [title, { uploadShare }] of Object.entries(exhibits)) {
    Deno.test(`the ${version} three.js draws ${title}`, async (test) => {
      const { page, errors } = await open(), reports: Report[] = [];
      for (const renderer of RENDERERS) {
        await test.step(`with ${renderer}`, async () => {
          reports.push(await page.evaluate(call("examine", renderer, title, ROUNDS)));
          if (PICTURES) savePicture(`${version} ${title}`, reports);
          assertEquals(errors.splice(0), []);
          checkReport(reports.at(-1)!, reports[0], uploadShare);
        });
      }
    });
  }

  Deno.test(`the ${version} WebGPURenderer refuses what was made with classic three.js`, async () => {
    const { page } = await open();
    assertStringIncludes(
      await page.evaluate(call("mismatch", "a batch")),
      'must be made with THREE from "three/webgpu"',
    );
  });
}
