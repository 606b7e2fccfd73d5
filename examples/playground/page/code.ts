// The panel with a scene's program to take away: coloured, with the chosen values, and ready to copy.

import { fileOf, fillProgram, manualOf } from "../../program.ts";
import type { Value } from "../../values.ts";
import { byId, element } from "../dom.ts";
import { showProblem } from "./alerts.ts";

const COPIED_MS = 1500, WRAP_INDENT = 4;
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

/** Each line is a block of its own, so that where it wraps, it goes on further in than it began. */
function showColored(target: HTMLElement, code: string): void {
  const lines = code.split(/(?<=\n)/).map((text) => {
    const line = element("span", { className: "line" });
    line.style.setProperty("--indent", `${text.search(/[^ ]/) + WRAP_INDENT}ch`);
    return line;
  });
  let row = 0;
  for (const { 0: token, groups = {} } of code.matchAll(TOKEN)) {
    const className = Object.keys(groups).find((kind) => groups[kind] !== undefined);
    for (const text of token.split(/(?<=\n)/)) {
      lines[row].append(className ? element("span", { className }, text) : text);
      if (text.endsWith("\n")) row++;
    }
  }
  target.replaceChildren(...lines);
  target.normalize();
}

async function copy(code: HTMLElement, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
    setTimeout(() => button.textContent = "Copy", COPIED_MS);
  } catch {
    getSelection()?.selectAllChildren(code);
    showProblem("Cannot reach the clipboard. The program is selected, so copy it with the browser's own command.");
  }
}

async function fetchCode(path: string): Promise<string> {
  const response = await fetch(`${path}.txt`);
  if (!response.ok) throw new Error(`Cannot load ${path}: ${response.statusText}`);
  return await response.text();
}

/** Shows one of the site's source files as it is. */
export function showFile(path: string): void {
  const code = byId("source");
  byId("copy").onclick = () => copy(code, byId("copy"));
  fetchCode(path).then((text) => showColored(code, text), (error) => code.textContent = error.message);
}

/** Returns the function that shows the scene's program with the given values. */
export function createCodePanel(scene: string): (values: Readonly<Record<string, Value>>) => void {
  const file = fileOf(scene), code = byId("source");
  let program = "", values = {};
  const show = (): void => showColored(code, fillProgram(program, values));
  byId<HTMLAnchorElement>("whole").href = `source/${file}.txt`;
  byId("copy").onclick = () => copy(code, byId("copy"));
  fetchCode(`programs/${file}`).then((text) => {
    program = text;
    byId<HTMLAnchorElement>("manual").href = `docs/${manualOf(text)}.html`;
    show();
  }, (error) => code.textContent = error.message);
  return (chosen) => {
    values = chosen;
    show();
  };
}
