// The part of `@std/path` that this repository uses, over `node:path`.

export { basename, dirname, extname, join, relative, resolve } from "node:path";
export { fileURLToPath as fromFileUrl, pathToFileURL as toFileUrl } from "node:url";
