// A piano roll of the user's song, which runs past a fixed line.

/// <reference lib="dom" />

import type { Rect } from "../../draw/camera.ts";
import { drawText, measureText } from "../../draw/text.ts";
import { padOfNote, type Song } from "./song.ts";

/** The colours of the four rows of pads. */
const ROW_INKS = ["#ff6cc6", "#ffa03c", "#b4f03c", "#3ce0f0"];
/** Seconds of the song that are shown on each side of the line. */
const PAST = 2, FUTURE = 6;
/** A very dense song is thinned to so many notes. */
const MOST_NOTES = 1500;

function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export function drawSong(context: CanvasRenderingContext2D, song: Song, { x, y, width, height }: Rect): void {
  const { name, notes, pitches, player: { position, duration } } = song;
  const size = Math.min(0.07 * height, 0.028 * width), top = y + 2 * size, rollHeight = height - 2 * size;
  const letters = Math.floor(name.length * 0.6 * width / measureText(name, size));
  drawText(context, name.slice(0, letters), x, y + size, { size, color: "#f2f5fc", bold: true });
  const clock = `${formatTime(position)} / ${formatTime(duration)}`;
  drawText(context, clock, x + width, y + size, { size, color: "#8e96ab", align: "right" });
  context.fillStyle = "#ffffff0a";
  context.fillRect(x, top, width, rollHeight);

  const xAt = (time: number): number =>
    x + width * Math.min(Math.max((time - position + PAST) / (PAST + FUTURE), 0), 1);
  const lane = rollHeight / Math.max(pitches.length + 2, 16), middle = top + rollHeight / 2;
  const shown = notes.filter(({ time, duration }) => time < position + FUTURE && time + duration > position - PAST);
  for (let i = 0; i < shown.length; i += Math.ceil(shown.length / MOST_NOTES)) {
    const { note, time, duration, velocity } = shown[i], left = xAt(time);
    const isSounding = time <= position && position < time + duration;
    context.globalAlpha = isSounding ? 1 : (time < position ? 0.35 : 0.8) * (0.5 + velocity / 2);
    context.fillStyle = isSounding ? "#ffffff" : ROW_INKS[padOfNote(song, note).row];
    const noteTop = middle + lane * (pitches.length / 2 - 1 - pitches.indexOf(note));
    context.fillRect(left, noteTop, Math.max(xAt(time + duration) - left - 1, 2), Math.max(0.85 * lane, 1.5));
  }
  context.globalAlpha = 1;
  context.fillStyle = "#ffffffa0";
  context.fillRect(xAt(position), top, Math.max(1, size / 8), rollHeight);
}
