// The scene's layout, and its two lists of the bytes on the wire.

/// <reference lib="dom" />

import { encodeMidi, MIDI_FIGHTER_3D, type MidiMessage, noteToPad } from "../../../midi/mod.ts";
import type { Rect } from "../../draw/camera.ts";
import { drawText } from "../../draw/text.ts";

/** A list's width, in heights of a capital. */
const LIST_WIDTH = 20;

/** The device in the middle with a list on each side; on a narrow canvas, above them both. */
export function layOut(width: number, height: number): { device: Rect; from: Rect; to: Rect } {
  const isWide = width > 1.3 * height;
  const side = isWide ? Math.min(0.88 * height, 0.48 * width) : Math.min(0.92 * width, 0.6 * height);
  const device = { x: (width - side) / 2, y: isWide ? (height - side) / 2 : 0.04 * height, width: side, height: side };
  const room = isWide ? device.x : width / 2, listWidth = isWide ? Math.min(0.82 * room, 0.55 * side) : 0.9 * room;
  const y = device.y + (isWide ? 0.04 : 1.06) * side;
  const list = { y, width: listWidth, height: isWide ? 0.92 * side : 0.97 * height - y };
  const x = (room - listWidth) / 2;
  return { device, from: { ...list, x }, to: { ...list, x: width - listWidth - x } };
}

/** What a message means to a Midi Fighter, and the colour to say it in. */
type Caption = readonly [text: string, color: string];

const PLAIN = "#8e96ab";
const INKS: Record<string, string> = {
  off: PLAIN,
  blue: "#6f96ff",
  purple: "#b77aff",
  pink: "#ff6cc6",
  red: "#ff6060",
  green: "#3fe070",
  lime: "#b4f03c",
};

export function captionInput(message: MidiMessage): Caption {
  if (message.type === "controlChange") return message.controller < 4 ? ["tilt", "#ffd166"] : ["echo", PLAIN];
  if (!("note" in message)) return [message.type, PLAIN];
  const pad = message.channel === MIDI_FIGHTER_3D.channel && noteToPad(MIDI_FIGHTER_3D, message.note);
  const name = pad ? `pad ${pad.row},${pad.column}` : "button";
  return message.type === "noteOn" ? [`${name} down`, "#6ff0c8"] : [`${name} up`, PLAIN];
}

export function captionLight(message: MidiMessage): Caption {
  if (message.type !== "noteOn") return [message.type, PLAIN];
  const { channel, velocity } = message, { palette, animation } = MIDI_FIGHTER_3D.lights!;
  if (channel === MIDI_FIGHTER_3D.channel) {
    const [name] = Object.entries(palette).find(([, shades]) => shades.includes(velocity))!;
    return [name, INKS[name] ?? name];
  }
  const { none, dimmest, brightest, flash, pulse } = animation!;
  const percent = Math.round(100 * (velocity - dimmest) / (brightest - dimmest));
  return [{ [none]: "steady", [flash]: "flash", [pulse]: "pulse" }[velocity] ?? `dim ${percent}%`, PLAIN];
}

/** Lists as many messages as fit, the newest first. */
export function drawMessageList(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Rect,
  title: string,
  messages: readonly MidiMessage[],
  caption: (message: MidiMessage) => Caption,
): void {
  const size = width / LIST_WIDTH, lineHeight = 2.1 * size, rows = Math.floor(height / lineHeight) - 1;
  drawText(context, title, x, y + size, { size: 1.1 * size, color: "#f2f5fc", bold: true });
  context.fillStyle = "#ffffff30";
  context.fillRect(x, y + 2 * size, width, Math.max(1, size / 10));
  messages.toReversed().slice(0, Math.max(rows, 0)).forEach((message, row) => {
    const baseline = y + 4 * size + row * lineHeight, [text, color] = caption(message);
    context.globalAlpha = 1 - 0.8 * (row / rows) ** 2;
    encodeMidi([message]).forEach((byte, i) => {
      const digits = byte.toString(16).toUpperCase().padStart(2, "0");
      drawText(context, digits, x + 2.6 * size * i, baseline, { size, color: "#d5dbea" });
    });
    drawText(context, text, x + 8.6 * size, baseline, { size, color });
  });
  context.globalAlpha = 1;
}
