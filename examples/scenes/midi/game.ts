// The game that the controller plays: it answers presses and flips with light.

import * as midi from "../../../midi/mod.ts";

const profile = midi.MIDI_FIGHTER_3D;
const ROW_COLORS = ["pink", "orange", "lime", "cyan"] as const;
const IDLE_PATTERNS = ["rainbow", "chase", "sparkle", "ripple"] as const;
const RIPPLE_SECONDS = 0.8, FLIP_SECONDS = 1, IDLE_SECONDS = 1.5, PATTERN_SECONDS = 2;

/** The game remembers only what it has to answer. */
export interface Game {
  readonly ripples: readonly { pad: midi.Pad; start: number }[];
  readonly flippedAt: number;
  readonly touchedAt: number;
}

export const NEW_GAME: Game = { ripples: [], flippedAt: -FLIP_SECONDS, touchedAt: 0 };

export function hearEvent(game: Game, event: midi.MidiInputEvent, time: number): Game {
  if (event.type === "flip") return { ...game, flippedAt: time };
  if (event.type !== "press" || !event.pad) return { ...game, touchedAt: time };
  const ripples = game.ripples.filter(({ start }) => time - start < RIPPLE_SECONDS);
  return { ...game, ripples: [...ripples, { pad: event.pad, start: time }], touchedAt: time };
}

/** The lights are a function of the game and the time. Later entries cover earlier ones. */
export function lightGame(game: Game, input: midi.MidiInput, time: number, seed: number): midi.LightFrame {
  const bank = midi.getPadBank(input), idle = time - game.touchedAt - IDLE_SECONDS;
  if (idle > 0) {
    const pattern = IDLE_PATTERNS[(bank + Math.floor(idle / PATTERN_SECONDS)) % IDLE_PATTERNS.length];
    return midi.generateLightPattern(profile, idle, { pattern, period: 1, bank, seed });
  }
  const pads = midi.generateLightPattern(profile, time, { pattern: "rainbow", period: 8, bank });
  if (time - game.flippedAt < FLIP_SECONDS) return pads.map((pad) => ({ ...pad, color: "red", effect: "flash" }));
  const ripples = game.ripples.filter(({ start }) => time - start < RIPPLE_SECONDS).flatMap(({ pad, start }) => {
    const options = {
      pattern: "ripple",
      period: RIPPLE_SECONDS,
      center: pad,
      color: ROW_COLORS[pad.row],
      bank,
    } as const;
    return midi.generateLightPattern(profile, time - start, options);
  });
  return [
    ...pads.map((pad) => ({ ...pad, brightness: 0.2 })),
    ...ripples.filter(({ brightness }) => brightness! > 0.2).sort((a, b) => a.brightness! - b.brightness!),
    ...pads.filter((pad) => midi.getPad(input, pad) > 0).map((pad) => ({ ...pad, color: "white" as const })),
  ];
}

/** A song strikes too often for ripples, so each pad only glows and fades, in its row's colour. */
export function lightSong(game: Game, input: midi.MidiInput, time: number): midi.LightFrame {
  const bank = midi.getPadBank(input);
  return midi.generateLightPattern(profile, 0, { bank }).map(({ row, column }) => {
    const { start = -Infinity } = game.ripples.findLast(({ pad }) => pad.row === row && pad.column === column) ?? {};
    const glow = Math.max(1 - (time - start) / RIPPLE_SECONDS, 0) ** 3;
    return { row, column, bank, color: ROW_COLORS[row], brightness: Math.max(glow, 0.06) };
  });
}
