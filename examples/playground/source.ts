// Shows a scene's source, coloured.

import { element } from "./dom.ts";

const KEYWORDS = "as async await const default else export for from function if import interface let new of " +
  "readonly return type while";
const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[^]*?\*\/)/.source,
    /(?<string>"(?:\\.|[^"\\\n])*"|`[^`]*`)/.source,
    `(?<keyword>\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`,
    /(?<number>\b\d[\w.]*)/.source,
    /\w+|[^]/.source,
  ].join("|"),
  "g",
);

export function showSource(target: HTMLElement, code: string): void {
  target.replaceChildren(...Array.from(code.matchAll(TOKEN), ({ 0: text, groups = {} }) => {
    const className = Object.keys(groups).find((kind) => groups[kind] !== undefined);
    return className ? element("span", { className }, text) : text;
  }));
  target.normalize();
}
