// JZZ's engine, of which a process has one, and what the adapter's objects share.

import type { MidiClosable, MidiPorts } from "../port_types.ts";
import type { Jzz, JzzEngine } from "./api.ts";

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

/** A port's name, from what JZZ calls it. */
export function nameOf(jzzName: string): string {
  return jzzName.split("\0")[0];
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
