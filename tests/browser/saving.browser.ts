// Saving and loading on a real page, and pages that forbid WebAssembly or pass arrays between frames.

import { assertEquals, assertGreater, assertStringIncludes } from "@std/assert";
import { parse, stringify } from "devalue";
import { filesBelow, ROOT } from "../../_tools/modules.ts";
import { casesOf, isState } from "../_support/cases.ts";
import { LIBRARY } from "../_support/modules.ts";
import { bundleForBrowser, openPage, withModulePage } from "./chromium.ts";

const read = (path: string) => Deno.readTextFileSync(new URL(path, ROOT));
const page = await bundleForBrowser(new URL("./saving_page.ts", import.meta.url));

Deno.test("the manual's recipe takes every state through IndexedDB and a reload", async () => {
  const recipe = read("docs/saving.md").match(/## In IndexedDB\s+```js\n([^]*?)```/)![1];
  const current = Object.keys(LIBRARY).flatMap(casesOf).flatMap(({ call }) => call.args().filter(isState));
  const released = filesBelow("tests/compat/791d276").filter((path) => !path.endsWith("exports.txt"));
  const game = [...current, ...released.map((path) => parse(read(path)).state)];
  assertGreater(released.length, 20);

  const run = (body: string) =>
    `(async () => {
      const { parse, stringify } = await import("/module.js");
      const { save, load } = await import(URL.createObjectURL(new Blob([${
      JSON.stringify(recipe)
    }], { type: "text/javascript" })));
      ${body}
    })()`;
  const { text, refusal } = await withModulePage(page, async (page) => {
    await page.evaluate(run(`await save("slot", parse(${JSON.stringify(stringify(game))}));`));
    const refusal = await page.evaluate(run(`return save("slot", { distance() {} }).catch((error) => error.name);`));
    await page.reload();
    return { text: await page.evaluate<string>(run(`return stringify(await load("slot"));`)), refusal };
  });
  assertEquals(parse(text), structuredClone(game));
  assertEquals(refusal, "DataCloneError");
});

Deno.test("a Float32Array from an iframe is filled and cooled", async () => {
  const result = await withModulePage(
    page,
    (page) => page.evaluate(`import("/module.js").then((it) => it.useFrame())`),
  );
  assertEquals(result, { isForeign: true, noiseMatches: true, heat: 0.5 });
});

Deno.test("a Content-Security-Policy that forbids WebAssembly gets an error that names the cure", async () => {
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const { pathname, searchParams } = new URL(url);
    if (pathname === "/module.js") return new Response(page, { headers: { "content-type": "text/javascript" } });
    if (pathname === "/main.js") {
      const main = `import { tryKernels } from "/module.js"; document.title = JSON.stringify(tryKernels());`;
      return new Response(main, { headers: { "content-type": "text/javascript" } });
    }
    const headers = { "content-type": "text/html", "content-security-policy": searchParams.get("policy") ?? "" };
    return new Response(`<!doctype html><script type="module" src="/main.js"></script>`, { headers });
  });
  const outcomesUnder = async (policy: string): Promise<string[]> => {
    await using tab = await openPage();
    await tab.goto(`http://127.0.0.1:${server.addr.port}/?${new URLSearchParams({ policy })}`);
    return JSON.parse(await tab.title());
  };
  const refused = await outcomesUnder("script-src 'self'");
  assertEquals(refused.length, 4);
  for (const message of refused) assertStringIncludes(message, "add 'wasm-unsafe-eval' to script-src");
  assertEquals(await outcomesUnder("script-src 'self' 'wasm-unsafe-eval'"), ["ran", "ran", "ran", "ran"]);
});
