// Hands a file to the user.

import { element } from "../dom.ts";

export function download(name: string, contents: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([contents.slice()]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
