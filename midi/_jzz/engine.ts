// JZZ's engine, of which a process has one: starting it, and finding ports on it.

import { describe, wrongType, wrongValue } from "../../_internal/check.ts";
import { encodeMidi } from "../encode_midi.ts";
import type { MidiMessage } from "../messages.ts";
import type { MidiClosable, MidiPortPattern, MidiPorts } from "../port_types.ts";
import type { Jzz, JzzEngine, JzzPort, JzzPortInfo } from "./api.ts";

/** Starts the engine, or finds it running. It is never closed, because JZZ could not start it again. */
export async function startEngine(jzz: Jzz): Promise<JzzEngine> {
  const engine = await jzz({ engine: ["node", "webmidi"], sysex: true, degrade: true });
  await engine.refresh();
  return engine;
}

/** What JZZ calls a virtual port. No other name has a NUL in it. */
export function tagName(name: string, tag: number): string {
  return `${name}\0${tag}`;
}

/** What callers call a port. */
export function nameOf(port: JzzPortInfo): string {
  return port.name.split("\0")[0];
}

/** JZZ's own record of a port. If the port has just gone, opening this fails. */
export function findPort(ports: readonly JzzPortInfo[], name: string): JzzPortInfo {
  return ports.find((port) => nameOf(port) === name) ?? { name };
}

export function listPorts(engine: JzzEngine): MidiPorts {
  const { inputs, outputs } = engine.info();
  return { inputs: inputs.map(nameOf), outputs: outputs.map(nameOf) };
}

/** Why real ports are out of reach, if they are. JZZ only falls back, silently, to an engine with none. */
export function explainMissingEngine(engine: JzzEngine): string | undefined {
  if (engine.info().engine !== "none") return undefined;
  if ("document" in globalThis) {
    return "real ports need a browser with Web MIDI, a page on HTTPS or localhost, and the user's permission " +
      "(reload to ask again)";
  }
  const cause = String(engine.log()[0] ?? "JZZ was started without it").split("\n")[0];
  if (/ffi/.test(cause)) return "real ports need Deno's --allow-ffi flag";
  return `real ports need JZZ's native addon, which did not load (${cause})`;
}

export function describePorts({ inputs, outputs }: MidiPorts): string {
  const list = (names: string[]): string => names.map((name) => JSON.stringify(name)).join(", ") || "none";
  return `inputs: ${list(inputs)}; outputs: ${list(outputs)}`;
}

/** A RegExp from an iframe fails `instanceof`. */
function isRegExp(value: unknown): value is RegExp {
  return Object.prototype.toString.call(value) === "[object RegExp]";
}

/** Checks a caller's pattern, and returns it as a list of its own. */
export function readPatterns(action: string, port: MidiPortPattern): (string | RegExp)[] {
  const patterns: unknown[] = Array.isArray(port) ? Array.from(port) : [port];
  if (patterns.length === 0) throw wrongValue(action, "port", "at least one name", port);
  return patterns.map((pattern) => {
    if (typeof pattern === "string" || isRegExp(pattern)) return pattern;
    throw wrongType(action, "port", "a string, a RegExp or a list of them", pattern);
  });
}

export function describePatterns(patterns: readonly (string | RegExp)[]): string {
  return patterns.map((pattern) => typeof pattern === "string" ? describe(pattern) : String(pattern)).join(" or ");
}

export function matchPort(names: readonly string[], patterns: readonly (string | RegExp)[]): string | undefined {
  for (const pattern of patterns) {
    // `search` ignores the position that a global RegExp remembers, where `test` would not.
    const match = typeof pattern !== "string"
      ? names.find((name) => name.search(pattern) >= 0)
      : names.find((name) => name === pattern) ??
        names.find((name) => name.toLowerCase().includes(pattern.toLowerCase()));
    if (match !== undefined) return match;
  }
}

export function sendEach(port: JzzPort, messages: readonly MidiMessage[]): void {
  for (const message of messages) port.send(Array.from(encodeMidi([message])));
}

/** JZZ tells its listeners of a change from a timer of no delay. This resolves after any that is waiting. */
export function afterListeners(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 0));
}

/** Adds `close`, which runs once however often it is called, and its alias for `await using`. */
export function makeClosable<Target extends object>(target: Target, shut: () => Promise<void>): Target & MidiClosable {
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => closing ??= shut();
  // Where the runtime lacks the symbol, compilers that lower `await using` look for the registered one.
  const key = (Symbol as { asyncDispose?: symbol }).asyncDispose ?? Symbol.for("Symbol.asyncDispose");
  return Object.assign(target, { close, [key]: close }) as Target & MidiClosable;
}
