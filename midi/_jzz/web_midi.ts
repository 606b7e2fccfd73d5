// A browser's own ports. JZZ would know them by name only, drop their timestamps and send at once.

import type { OpenPort, Port, Receiver, Side } from "./port.ts";

interface WebPort {
  readonly name: string | null;
  readonly state?: string;
  onmidimessage: ((event: { readonly data: Uint8Array | null; readonly timeStamp?: number }) => void) | null;
  open(): Promise<unknown>;
  close(): Promise<unknown>;
  send(bytes: number[], milliseconds?: number): void;
}

/** The part of a `MIDIAccess` that the adapter uses. A polyfill may have no event listeners. */
export interface WebMidi extends Partial<Pick<EventTarget, "addEventListener" | "removeEventListener">> {
  readonly inputs: ReadonlyMap<string, WebPort>;
  readonly outputs: ReadonlyMap<string, WebPort>;
}

/** A hidden tab's timers run once a second, so a browser is given a little more than that to send by itself. */
const LOOKAHEAD = 1.5;

/** The users of each open port. It has one message handler, and closing it closes it for all. */
const users = new WeakMap<WebPort, Set<{ readonly receiver?: Receiver }>>();

/** Asks for the access that JZZ has just been given, so the user is not asked again. */
export function requestWebMidi(sysex: boolean): Promise<WebMidi> {
  const browser = navigator as unknown as { requestMIDIAccess(options: { sysex: boolean }): Promise<WebMidi> };
  return browser.requestMIDIAccess({ sysex });
}

export function listWebPorts(access: WebMidi, side: Side): Port[] {
  const ports: Port[] = [];
  access[`${side}s`].forEach((port, id) => {
    if (port.state === "disconnected") return;
    const name = port.name ?? "";
    ports.push({ id: `web ${id}`, name, jzzName: name, open: (receiver) => openWebPort(port, receiver) });
  });
  return ports;
}

async function openWebPort(port: WebPort, receiver?: Receiver): Promise<OpenPort> {
  const user = { receiver }, all = users.get(port) ?? new Set();
  users.set(port, all.add(user));
  async function close(): Promise<void> {
    if (!all.delete(user) || all.size > 0) return;
    if (receiver) port.onmidimessage = null;
    await port.close();
  }
  try {
    await port.open();
  } catch (error) {
    await close().catch(() => {});
    throw error;
  }
  if (receiver) {
    port.onmidimessage = ({ data, timeStamp }) => {
      for (const { receiver } of all) receiver!(data ?? [], timeStamp ? timeStamp / 1000 : undefined);
    };
  }
  return {
    lookahead: LOOKAHEAD,
    send: (bytes, time) => time === undefined ? port.send(bytes) : port.send(bytes, time * 1000),
    close,
  };
}
