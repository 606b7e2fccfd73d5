// A virtual Midi Fighter 3D. Like the real one, it knows nothing of the game: hands go in and bytes come out, and its
// pads show whatever the bytes that it receives ask for.

import {
  createMidiDecoder,
  decodeMidi,
  encodeMidi,
  MIDI_FIGHTER_3D as PROFILE,
  type MidiDecoder,
  type MidiMessage,
  type Pad,
  padToNote,
  type Rgb,
} from "../../../midi/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";

/** Something to press: a pad, or one of the profile's buttons. */
export type FighterKey = Pad | { readonly button: string };

/** From −1 to 1, to the right and toward the player. */
export interface Lean {
  readonly x: number;
  readonly z: number;
}

/** What the player is doing to the device. */
export interface Hands {
  readonly held?: readonly FighterKey[];
  readonly lean?: Lean;
}

/** A key that is down, and the note that it sounded. */
interface Sounding {
  readonly id: string;
  readonly channel: number;
  readonly note: number;
}

export interface Fighter {
  readonly time: number;
  readonly bank: number;
  readonly sounding: readonly Sounding[];
  readonly lean: Lean;
  readonly decoder: MidiDecoder;
  /** The last velocity received for each note, on the colour channel and on the animation channel. */
  readonly colors: Readonly<Record<number, number>>;
  readonly animations: Readonly<Record<number, number>>;
}

const PAD_CHANNEL = PROFILE.channel, SECOND_CHANNEL = PROFILE.channel + 1;
/** How much lean the hands add in a second. */
const LEAN_SPEED = 6;
const SECONDS_A_BEAT = 0.5;
const BLACK = hex(0x000000), WHITE = hex(0xffffff), STORED_COLOR = hex(0x1a3a99);
/** The palette's hues, from velocity 13. Each has six velocities that are bright, and then six that are dim. */
const BANDS = [0xff2a2a, 0xff8a1a, 0xffe01a, 0xa6f022, 0x22e05a, 0x1ee0f0, 0x2f6bff, 0x9b45ff, 0xff3db4].map(hex);

export function createFighter(): Fighter {
  const decoder = createMidiDecoder();
  return { time: 0, bank: 0, sounding: [], lean: { x: 0, z: 0 }, decoder, colors: {}, animations: {} };
}

function idOf(key: FighterKey): string {
  return "button" in key ? key.button : `${key.row},${key.column}`;
}

export function isKeyHeld(fighter: Fighter, key: FighterKey): boolean {
  return fighter.sounding.some(({ id }) => id === idOf(key));
}

function sound(key: FighterKey, bank: number): Sounding {
  if (!("button" in key)) return { id: idOf(key), channel: PAD_CHANNEL, note: padToNote(PROFILE, { ...key, bank }) };
  return { id: idOf(key), channel: SECOND_CHANNEL, note: PROFILE.buttons![key.button].notes![0] };
}

/** A key's note, and for a pad the controller that echoes it. */
function keyMessages({ channel, note }: Sounding, down: boolean): MidiMessage[] {
  const key: MidiMessage = { type: down ? "noteOn" : "noteOff", channel, note, velocity: 127 };
  if (channel !== PAD_CHANNEL) return [key];
  return [key, { type: "controlChange", channel: SECOND_CHANNEL, controller: note, value: down ? 127 : 0 }];
}

function leanMessages(from: Lean, to: Lean): MidiMessage[] {
  // Controllers 0 to 3 are left, forward, right and back.
  const valuesOf = ({ x, z }: Lean): number[] => [-x, -z, x, z].map((part) => Math.round(127 * Math.max(part, 0)));
  const before = valuesOf(from);
  return valuesOf(to).flatMap((value, controller) =>
    value === before[controller] ? [] : { type: "controlChange", channel: SECOND_CHANNEL, controller, value }
  );
}

function bankAfter(bank: number, channel: number, note: number): number {
  return channel === SECOND_CHANNEL && note < PROFILE.pads.banks ? note : bank;
}

/** Plays the device for `dt` seconds, and returns the bytes that it sends. */
export function playFighter(fighter: Fighter, hands: Hands, dt: number): { fighter: Fighter; bytes: Uint8Array } {
  const { held = [], lean: target = { x: 0, z: 0 } } = hands;
  const kept = fighter.sounding.filter(({ id }) => held.some((key) => idOf(key) === id));
  const lifted = fighter.sounding.filter((key) => !kept.includes(key));
  const struck = held.filter((key) => !isKeyHeld(fighter, key)).map((key) => sound(key, fighter.bank));
  const bank = struck.reduce((bank, { channel, note }) => bankAfter(bank, channel, note), fighter.bank);

  const toward = (from: number, to: number): number =>
    from + Math.min(Math.max(to - from, -LEAN_SPEED * dt), LEAN_SPEED * dt);
  const lean = { x: toward(fighter.lean.x, target.x), z: toward(fighter.lean.z, target.z) };
  const bytes = encodeMidi([
    ...lifted.flatMap((key) => keyMessages(key, false)),
    ...struck.flatMap((key) => keyMessages(key, true)),
    ...leanMessages(fighter.lean, lean),
  ]);
  return { fighter: { ...fighter, time: fighter.time + dt, bank, sounding: [...kept, ...struck], lean }, bytes };
}

/** Gives the device the bytes that a game has sent to it. */
export function lightFighter(fighter: Fighter, bytes: Uint8Array): Fighter {
  const { state: decoder, messages } = decodeMidi(fighter.decoder, bytes);
  const colors = { ...fighter.colors }, animations = { ...fighter.animations };
  let { bank } = fighter;
  for (const message of messages) {
    if (message.type !== "noteOn" && message.type !== "noteOff") continue;
    const { type, channel, note } = message, velocity = type === "noteOn" ? message.velocity : 0;
    if (channel === PAD_CHANNEL) colors[note] = velocity;
    if (channel === SECOND_CHANNEL) animations[note] = velocity;
    if (type === "noteOn") bank = bankAfter(bank, channel, note);
  }
  return { ...fighter, decoder, colors, animations, bank };
}

function colorOf(velocity: number): Rgb {
  if (velocity === 0) return STORED_COLOR;
  if (velocity < 13) return BLACK;
  const band = BANDS[Math.floor((velocity - 13) / 12)] ?? WHITE;
  return band === WHITE || (velocity - 13) % 12 < 6 ? band : mixColors(BLACK, band, 0.35);
}

/** How bright a pad looks, which is about the square root of its power. */
function brightnessOf(velocity: number, beats: number): number {
  if (velocity >= 18 && velocity <= 33) return Math.sqrt((velocity - 18) / 15);
  // Each step up a band of eight doubles the rate.
  if (velocity >= 34 && velocity <= 41) return beats * 2 ** (velocity - 38) % 1 < 0.5 ? 1 : 0;
  if (velocity >= 42 && velocity <= 49) return 0.5 + 0.5 * Math.cos(Math.PI * beats * 2 ** (velocity - 46));
  return 1;
}

/** The light that a pad of the current bank gives off. */
export function getPadGlow(fighter: Fighter, { row, column }: Pad): Rgb {
  const note = padToNote(PROFILE, { row, column, bank: fighter.bank });
  const brightness = brightnessOf(fighter.animations[note] ?? 0, fighter.time / SECONDS_A_BEAT);
  return mixColors(BLACK, colorOf(fighter.colors[note] ?? 0), brightness);
}
