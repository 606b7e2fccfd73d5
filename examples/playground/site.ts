// Builds the playground as a static site, in memory.

import { fromFileUrl, join } from "@std/path";
import { namesIn } from "../cli/files.ts";
import { manualPage } from "./manual.ts";

const HERE = fromFileUrl(new URL("./", import.meta.url));
const SCENES = join(HERE, "..", "scenes"), PROGRAMS = join(HERE, "..", "programs");
const THREE_PARTS = join(HERE, "three");
const ROOT = join(HERE, "..", ".."), DOCS = join(ROOT, "docs"), IMAGES = join(DOCS, "images");
const ENTRIES = ["app.ts", "stage.ts", "worker.ts", "three.ts", "webxr.ts"];
const PAGES = ["index.html", "three.html", "webxr.html", "style.css"];

/** A file's bytes, by its path within the site. */
export type Site = Map<string, Uint8Array<ArrayBuffer>>;

export async function buildSite(): Promise<Site> {
  const site: Site = new Map();
  const bundled = await Deno.makeTempDir();
  try {
    const { success, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["bundle", "--platform=browser", "--minify", "--code-splitting", "--outdir", bundled, ...ENTRIES],
      cwd: HERE,
    }).output();
    if (!success) throw new Error(`Cannot bundle the playground:\n${new TextDecoder().decode(stderr)}`);
    for (const name of namesIn(bundled)) site.set(name, Deno.readFileSync(join(bundled, name)));
  } finally {
    Deno.removeSync(bundled, { recursive: true });
  }
  for (const name of PAGES) site.set(name, Deno.readFileSync(join(HERE, name)));
  // Static hosts take ".ts" for a video format.
  for (const name of namesIn(SCENES)) site.set(`source/${name}.txt`, Deno.readFileSync(join(SCENES, name)));
  for (const name of namesIn(PROGRAMS)) site.set(`programs/${name}.txt`, Deno.readFileSync(join(PROGRAMS, name)));
  for (const name of namesIn(THREE_PARTS)) site.set(`three/${name}.txt`, Deno.readFileSync(join(THREE_PARTS, name)));
  for (const name of namesIn(IMAGES)) site.set(`docs/images/${name}`, Deno.readFileSync(join(IMAGES, name)));
  for (const path of ["README.md", ...namesIn(DOCS).map((name) => `docs/${name}`)]) {
    const page = manualPage(Deno.readTextFileSync(join(ROOT, path)), path.includes("/") ? "../" : "");
    site.set(path.replace(/\.md$/, ".html"), new TextEncoder().encode(page));
  }
  return site;
}

const TYPES: Record<string, string> = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  txt: "text/plain",
  jpg: "image/jpeg",
};

/** Serves the site, and nothing else, on loopback. Port 0 takes any free one. */
export function serveSite(site: Site, port: number): Deno.HttpServer<Deno.NetAddr> {
  return Deno.serve({ hostname: "127.0.0.1", port, onListen(): void {} }, ({ url }) => {
    const path = new URL(url).pathname.slice(1) || "index.html", body = site.get(path);
    if (!body) return new Response("Not found", { status: 404 });
    return new Response(body, { headers: { "content-type": `${TYPES[path.split(".").at(-1)!]}; charset=utf-8` } });
  });
}
