// `deno task playground`: serves the playground on loopback, or writes it out as a static site.

import { parseFlags, runCommand } from "../cli/command.ts";
import { fromCaller, writeInto } from "../cli/files.ts";
import { parseNumber } from "../values.ts";
import { buildSite, serveSite } from "./site.ts";

const HELP = `Runs every scene live in a browser.

Usage: deno task playground [flags]

  --port n    The loopback port to serve on (8000); 0 takes any free one
  --out dir   Write a static site there instead of serving it
  --help      Show this help`;

await runCommand(async () => {
  const { words, flags } = parseFlags(Deno.args, ["port", "out"], ["help"]);
  if (flags.help) return console.log(HELP);
  if (words.length > 0) throw new RangeError(`Cannot use "${words[0]}": choose the scene on the page`);
  const portText = flags.port.at(-1) ?? "8000", port = parseNumber(portText), out = flags.out.at(-1);
  if (!(Number.isInteger(port) && port >= 0 && port <= 65535)) {
    throw new RangeError(`Cannot read --port: it must be a whole number from 0 to 65535, received "${portText}"`);
  }

  console.log("Bundling the playground");
  const site = await buildSite();
  if (out !== undefined) {
    writeInto(fromCaller(out), Object.fromEntries(site));
    return console.log(`The site is in ${fromCaller(out)}; any static file server can serve it.`);
  }
  try {
    console.log(`The playground is at http://127.0.0.1:${serveSite(site, port).addr.port}/ (Ctrl+C stops it)`);
  } catch (error) {
    throw new RangeError(`Cannot serve on port ${port}: ${(error as Error).message}. Choose another with --port.`);
  }
});
