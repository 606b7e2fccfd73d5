// The choice between the real @std and the adapters, against a registry on the loopback address.

import { assertEquals, assertStringIncludes } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import { ROOT } from "../../_tools/modules.ts";
import { runDeno, temporaryFolder } from "../_support/deno.ts";
import { granted } from "../_support/permissions.ts";

const ignore = !granted("read", "write", "run", "net");
const FLAG = "--import-map=data:application/json;base64,";

/** Serves an empty `@std/assert` in the version that deno.json asks for. */
async function workingRegistry(path: string) {
  const version = config.imports["@std/assert"].split("^")[1];
  const checksum = `sha256-${new Uint8Array(await crypto.subtle.digest("SHA-256", new Uint8Array())).toHex()}`;
  if (path === "/@std/assert/meta.json") return Response.json({ versions: { [version]: {} } });
  if (path === `/@std/assert/${version}_meta.json`) {
    return Response.json({ exports: { ".": "./mod.ts" }, manifest: { "/mod.ts": { size: 0, checksum } } });
  }
  return new Response("", { headers: { "content-type": "application/typescript" } });
}

async function runFlags(registry: (path: string) => Response | Promise<Response>, offline: string) {
  let requests = 0;
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    requests++;
    return registry(new URL(url).pathname);
  });
  using cache = temporaryFolder();
  const host = `127.0.0.1:${server.addr.port}`;
  const args = ["run", "--quiet", "--allow-env=PLAYSTD_OFFLINE", `--allow-import=${host}`, "_tools/offline/flags.ts"];
  const run = await runDeno(args, ROOT, { JSR_URL: `http://${host}/`, DENO_DIR: cache.path, PLAYSTD_OFFLINE: offline });
  return { ...run, asked: requests > 0 };
}

Deno.test("where JSR answers, tasks get no flags and no notice", { ignore }, async () => {
  assertEquals(await runFlags(workingRegistry, ""), { code: 0, stdout: "", stderr: "", asked: true });
});

Deno.test("where JSR is blocked, tasks get the adapters and are told why", { ignore }, async () => {
  const { code, stdout, stderr, asked } = await runFlags(() => new Response("Blocked", { status: 403 }), "");
  assertEquals({ code, asked }, { code: 0, asked: true });
  assertStringIncludes(stderr, "JSR cannot be reached");
  assertEquals(stdout.slice(0, FLAG.length), FLAG);
  const { imports } = JSON.parse(atob(stdout.slice(FLAG.length)));
  assertEquals(imports["@std/assert"], new URL("_tools/offline/assert.ts", ROOT).href);
  assertEquals(imports["three"], config.imports["three"]);
});

Deno.test("PLAYSTD_OFFLINE=1 gives the adapters without asking JSR", { ignore }, async () => {
  const { code, stdout, stderr, asked } = await runFlags(workingRegistry, "1");
  assertEquals({ code, asked }, { code: 0, asked: false });
  assertStringIncludes(stderr, "PLAYSTD_OFFLINE=1");
  assertEquals(stdout.slice(0, FLAG.length), FLAG);
});
