// Reads bodies from a user's JSON: a list of them, or `{ g, bodies }`.

import { type Body, totalMomentum, type Vec3 } from "../../../gravity/mod.ts";
import type { Rgb } from "../../../tint/mod.ts";
import { hex } from "../../draw/color.ts";
import type { UserFile } from "../../scene.ts";
import { guessG } from "./units.ts";

export interface NamedBody extends Body {
  readonly name: string;
  readonly color: Rgb;
}

export interface Contents {
  readonly g: number;
  readonly bodies: NamedBody[];
  /** What is doubtful about the file, as the rest of a sentence that begins with its name. */
  readonly hint?: string;
}

const MOST_BODIES = 100;
const COLORS = [0xffd27a, 0x5fa8ff, 0xf07a4e, 0x7fe0a8, 0xd49bff, 0x96e6e6, 0xff8fb8];
const FIELDS = ["name", "color", "mass", "position", "velocity", "radius", "pinned", "thrust"];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function show(value: unknown): string {
  return value === undefined ? "nothing" : JSON.stringify(value).slice(0, 60);
}

/** Keys are matched whatever their case, so that `"G"` is not passed over, and a null counts as left out. */
function pick(record: Record<string, unknown>, keys: readonly string[]): Record<string, unknown> {
  const entries = Object.entries(record).map(([key, value]) => [key.trim().toLowerCase(), value] as const);
  return Object.fromEntries(entries.filter(([key, value]) => keys.includes(key) && value !== null));
}

/** `[x, y, z]` or `{ x, y, z }`, where z may be left out. The library checks the numbers. */
function toVector(field: string, value: unknown): Vec3 {
  if (isRecord(value)) return { z: 0, ...pick(value, ["x", "y", "z"]) } as Vec3;
  if (Array.isArray(value) && (value.length === 2 || value.length === 3)) {
    const [x, y, z = 0] = value;
    return { x, y, z };
  }
  throw new Error(`${field} must be [x, y, z] or { x, y, z }, received ${show(value)}`);
}

function toColor(value: unknown): Rgb {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(String(value).trim())?.[1];
  if (digits === undefined) throw new Error(`color must be like "#5fa8ff", received ${show(value)}`);
  return hex(parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16));
}

function toBody(entry: unknown, index: number): NamedBody {
  const { name = "", color, position, velocity, thrust, ...rest } = isRecord(entry) ? pick(entry, FIELDS) : {} as never;
  try {
    if (!isRecord(entry)) throw new Error(`it must be an object { mass, position, velocity }, received ${show(entry)}`);
    const body = {
      ...rest as { mass: number },
      name: String(name).trim(),
      color: color === undefined ? hex(COLORS[index % COLORS.length]) : toColor(color),
      position: toVector("position", position),
      velocity: toVector("velocity", velocity),
      thrust: thrust === undefined ? undefined : toVector("thrust", thrust),
    };
    // Any function of the library checks a body in full.
    totalMomentum([body]);
    return body;
  } catch (error) {
    const cause = (error as Error).message.replace(/^Cannot [^:]+: (bodies\[0\]\.)?/, "");
    throw new Error(`bodies[${index}]${name === "" ? "" : ` (${show(name)})`}: ${cause}`);
  }
}

export function toContents(json: unknown): Contents {
  const { g, bodies } = isRecord(json) ? pick(json, ["g", "bodies"]) : { bodies: json };
  if (!Array.isArray(bodies)) throw new Error('it must hold a list of bodies, or { "g": 1, "bodies": [...] }');
  if (bodies.length === 0 || bodies.length > MOST_BODIES) {
    throw new Error(`it must hold from 1 to ${MOST_BODIES} bodies, received ${bodies.length}`);
  }
  const read = bodies.map(toBody);
  if (g === undefined) return { ...guessG(read), bodies: read };
  if (!(typeof g === "number" && g > 0 && g < Infinity)) {
    throw new Error(`g must be a positive number, received ${show(g)}`);
  }
  return { g, bodies: read };
}

/** UTF-8, or the UTF-16 and the code page that Windows tools write. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
}

export function readBodies({ name, bytes }: UserFile): Contents {
  try {
    return toContents(JSON.parse(decode(bytes)));
  } catch (error) {
    const lead = error instanceof SyntaxError ? "it is not valid JSON. " : "";
    throw new RangeError(`Cannot load ${name}: ${lead}${(error as Error).message.replace(/\s+/g, " ")}`);
  }
}
