// Labels, in the typeface of `glyphs.ts`. Text that it cannot write, such as a user's name for a planet, takes one of
// the machine's fonts.

/// <reference lib="dom" />

import { GLYPHS } from "./glyphs.ts";

export interface TextStyle {
  /** The height of a capital, in pixels. */
  readonly size: number;
  readonly color?: string;
  readonly align?: "left" | "center" | "right";
  /** A colour to outline the letters with, for a busy background. */
  readonly halo?: string;
  readonly bold?: boolean;
}

interface Glyph {
  readonly strokes: readonly (readonly [number, number])[][];
  readonly width: number;
}

const CAPITAL_HEIGHT = 10, GAP = 2.5, SPACE = 1.8, DEGREES_PER_STEP = 15;
const CAPITAL_SHARE_OF_FONT = 0.72;
const traced = new Map<string, Glyph>();

function trace(part: string): [number, number][] {
  const [x, y, radiusX, radiusY, from, to] = part.split(",").map(Number);
  if (radiusX === undefined) return [[x, y]];
  const steps = Math.ceil(Math.abs(to - from) / DEGREES_PER_STEP);
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = (from + (to - from) * i / steps) * Math.PI / 180;
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
  });
}

/** Accents are dropped, and any other character that the typeface lacks is a question mark. */
function glyphOf(character: string): Glyph {
  if (character === " ") return { strokes: [], width: SPACE };
  if (!traced.has(character)) {
    const outline = GLYPHS[character] ?? GLYPHS[character.normalize("NFD")[0]] ?? GLYPHS["?"];
    const strokes = outline.split("|").map((stroke) => stroke.split(" ").flatMap(trace));
    traced.set(character, { strokes, width: Math.max(...strokes.flat().map(([x]) => x)) });
  }
  return traced.get(character)!;
}

function measureStrokes(text: string, size: number): number {
  return [...text].reduce((sum, character) => sum + glyphOf(character).width + GAP, -GAP) * size / CAPITAL_HEIGHT;
}

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** The font for text that needs one, and its width in it. There is none on a machine without fonts. */
function chooseFont(text: string, size: number): { font: string; width: number } | undefined {
  if ([...text].every((character) => character === " " || character in GLYPHS)) return undefined;
  if (!(ruler ??= new OffscreenCanvas(1, 1).getContext("2d"))) return undefined;
  const font = ruler.font = `${size / CAPITAL_SHARE_OF_FONT}px sans-serif`, { width } = ruler.measureText(text);
  return width > 0 ? { font, width } : undefined;
}

/** How many pixels wide a line of text is. */
export function measureText(text: string, size: number): number {
  return chooseFont(text, size)?.width ?? measureStrokes(text, size);
}

/** A line of text as the strokes of a pen, with the baseline on y = 0 and y pointing up. */
export function traceText(text: string, { size, align = "left" }: TextStyle): [number, number][][] {
  const unit = size / CAPITAL_HEIGHT;
  let pen = -measureStrokes(text, size) * { left: 0, center: 0.5, right: 1 }[align];
  return [...text].flatMap((character) => {
    const { strokes, width } = glyphOf(character), left = pen;
    pen += (width + GAP) * unit;
    return strokes.map((stroke) => stroke.map(([u, v]): [number, number] => [left + u * unit, v * unit]));
  });
}

/** Draws one line of text, with its baseline at `y`. */
export function drawText(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  style: TextStyle,
): void {
  const { size, color = "#fff", align = "left", halo, bold } = style;
  const unit = size / CAPITAL_HEIGHT, thickness = Math.max(0.9, unit * (bold ? 1.6 : 1.15));
  const font = chooseFont(text, size)?.font;
  context.save();
  context.lineCap = context.lineJoin = "round";
  if (font) {
    Object.assign(context, {
      font,
      textAlign: align,
      fillStyle: color,
      strokeStyle: halo ?? color,
      lineWidth: 2.5 * unit,
    });
    if (halo) context.strokeText(text, x, y);
    context.fillText(text, x, y);
    return context.restore();
  }
  context.beginPath();
  for (const stroke of traceText(text, style)) {
    stroke.forEach(([u, v], i) => context[i === 0 ? "moveTo" : "lineTo"](x + u, y - v));
  }
  for (const [ink, lineWidth] of [[halo, thickness + 2.5 * unit], [color, thickness]] as const) {
    if (ink === undefined) continue;
    context.strokeStyle = ink;
    context.lineWidth = lineWidth;
    context.stroke();
  }
  context.restore();
}

/** The size of an ordinary label on this canvas, so that all scenes agree. A narrow canvas is likely a phone's. */
export function labelSize({ canvas }: { canvas: { width: number; height: number } }): number {
  return Math.max(7, Math.sqrt(canvas.width * canvas.height) / (canvas.width > 1.2 * canvas.height ? 62 : 41));
}
