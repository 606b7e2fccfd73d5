// The user's files and folders.

import { basename, dirname, join, resolve } from "@std/path";
import type { UserFile } from "../scene.ts";

/** A path as the user meant it: `deno task` moves to the repository's root, and says where it was called from. */
export function fromCaller(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}

export function readUserFile(path: string): UserFile {
  if (path === "") throw new RangeError("Cannot read the file: it needs a path");
  try {
    return { name: basename(path), bytes: Deno.readFileSync(fromCaller(path)) };
  } catch (error) {
    const reason = error instanceof Deno.errors.NotFound ? "there is no such file" : (error as Error).message;
    throw new RangeError(`Cannot read "${path}": ${reason}`);
  }
}

export function namesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].filter((entry) => entry.isFile).map(({ name }) => name).sort();
}

/** Writes files by their paths within `folder`, and makes the folders that they need. */
export function writeInto(folder: string, files: Record<string, Uint8Array>): void {
  try {
    Deno.mkdirSync(folder, { recursive: true });
    for (const [path, bytes] of Object.entries(files)) {
      Deno.mkdirSync(dirname(join(folder, path)), { recursive: true });
      Deno.writeFileSync(join(folder, path), bytes);
    }
  } catch (error) {
    throw new RangeError(`Cannot write to ${folder}: ${(error as Error).message}`);
  }
}
