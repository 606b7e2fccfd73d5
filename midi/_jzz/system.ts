// All the ports that there are: a browser's through Web MIDI, and native and virtual ones through JZZ.

import type { MidiPorts } from "../port_types.ts";
import type { Jzz, JzzChange, JzzEngine, JzzPortInfo } from "./api.ts";
import { nameOf, startEngine } from "./engine.ts";
import type { OpenPort, Port, Receiver, Side } from "./port.ts";
import { listWebPorts, requestWebMidi, type WebMidi } from "./web_midi.ts";

export interface System {
  readonly engine: JzzEngine;
  readonly web: WebMidi | undefined;
}

/** A port, and what callers call it: its name, with a number if an earlier port has that name. */
export interface ListedPort extends Port {
  readonly label: string;
  /** From 1, among the ports of its name. */
  readonly number: number;
}

/** Like JZZ's engine, these are kept for as long as the program runs. */
let webMidi: Promise<WebMidi | undefined> | undefined;
/** Each port keeps its number while others of its name come and go. */
const numbers = { input: new Map<string, number>(), output: new Map<string, number>() };

export async function startSystem(jzz: Jzz): Promise<System> {
  const engine = await startEngine(jzz), info = engine.info();
  // Should the browser refuse this second request, JZZ's ports serve.
  if (info.engine === "webmidi") webMidi ??= requestWebMidi(info.sysex).catch(() => undefined);
  return { engine, web: await webMidi };
}

export function listPorts({ engine, web }: System, side: Side): ListedPort[] {
  const known = numbers[side], taken = new Set<string>();
  const ports = [...web ? listWebPorts(web, side) : [], ...listJzzPorts({ engine, web }, side)];
  for (
    const { id, name } of [
      ...ports.filter(({ id }) => known.has(id)),
      ...ports.filter(({ id }) => !known.has(id)),
    ]
  ) {
    let number = known.get(id) ?? 1;
    while (taken.has(`${number} ${name}`)) number++;
    taken.add(`${number} ${name}`);
    known.set(id, number);
  }
  return ports.map((port) => {
    const number = known.get(port.id)!;
    return { ...port, number, label: number === 1 ? port.name : `${port.name} #${number}` };
  });
}

export function listLabels(system: System): MidiPorts {
  const labelsOf = (side: Side): string[] => listPorts(system, side).map(({ label }) => label);
  return { inputs: labelsOf("input"), outputs: labelsOf("output") };
}

/**
 * JZZ opens by name, so native ports that share one count as one port. Its id has their count: when one of them goes,
 * it looks like an unplug and a replug, and so notes are released and the port is opened afresh.
 */
function listJzzPorts({ engine, web }: System, side: Side): Port[] {
  const names = engine.info()[`${side}s`].filter((port) => !web || port.engine !== "webmidi").map(({ name }) => name);
  return [...new Set(names)].map((jzzName) => ({
    id: `jzz ${names.filter((name) => name === jzzName).length} ${jzzName}`,
    name: nameOf(jzzName),
    jzzName,
    open: (receiver) => openJzzPort(engine, side, { name: jzzName }, receiver),
  }));
}

async function openJzzPort(engine: JzzEngine, side: Side, info: JzzPortInfo, receiver?: Receiver): Promise<OpenPort> {
  const port = side === "input" ? engine.openMidiIn(info) : engine.openMidiOut(info);
  try {
    await port;
  } catch (error) {
    // JZZ counts a port that failed to open among the device's users, until it is closed too.
    await Promise.allSettled([port.close()]);
    throw error;
  }
  if (receiver) port.connect((bytes) => receiver(bytes));
  return { lookahead: 0, send: (bytes) => void port.send(bytes), close: () => port.close() };
}

/**
 * Calls a listener whenever the ports may have changed, with JZZ's names of any that went, even if they are back by
 * now. Returns the function that stops it.
 */
export function watchPorts({ engine, web }: System, listener: (gone: Record<Side, string[]>) => void): () => void {
  const namesOf = (ports: readonly JzzPortInfo[]): string[] => ports.map(({ name }) => name);
  const onJzzChange = ({ inputs, outputs }: JzzChange): void =>
    listener({ input: namesOf(inputs.removed), output: namesOf(outputs.removed) });
  const onWebChange = (): void => listener({ input: [], output: [] });
  const watcher = engine.onChange(onJzzChange);
  web?.addEventListener?.("statechange", onWebChange);
  return () => {
    watcher.disconnect(onJzzChange);
    web?.removeEventListener?.("statechange", onWebChange);
  };
}
