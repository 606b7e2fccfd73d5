// A connection that outlasts its device's unplugging. JZZ only reports that the list of ports has changed.

import { checkMessages } from "../_wire.ts";
import type { MidiMessage } from "../messages.ts";
import type { DrainedMidi, MidiConnection } from "../port_types.ts";
import type { JzzChange, JzzEngine, JzzPort } from "./api.ts";
import { afterListeners, findPort, listPorts, makeClosable, matchPort, nameOf, sendEach } from "./engine.ts";
import { createInbox, type Inbox } from "./inbox.ts";

/** The names of a connection's ports. */
export interface PortNames {
  readonly input: string | undefined;
  readonly output: string | undefined;
}

interface Link {
  readonly engine: JzzEngine;
  readonly patterns: readonly (string | RegExp)[];
  readonly inbox: Inbox;
  names: PortNames;
  /** Absent while the device is unplugged. */
  ports?: { readonly input?: JzzPort; readonly output?: JzzPort };
  /** The other ports that there were at the unplug. They may fit the patterns, but they are not this device. */
  bystanders: readonly string[];
  replugged: boolean;
  closed: boolean;
  /** Ports open and close in turn, at the end of this chain, which never rejects. */
  work: Promise<unknown>;
  retry?: ReturnType<typeof setTimeout>;
}

/** A driver may list a port a moment before it can be opened. */
const RETRY_MS = 250;

export async function connect(
  engine: JzzEngine,
  names: PortNames,
  patterns: readonly (string | RegExp)[],
  queueSize: number,
): Promise<MidiConnection> {
  const inbox = createInbox(queueSize);
  const link: Link = {
    engine,
    patterns,
    inbox,
    names,
    bystanders: [],
    replugged: false,
    closed: false,
    work: Promise.resolve(),
  };
  await openPorts(link, names);
  const listener = (change: JzzChange): void => followChange(link, change);
  const watcher = engine.onChange(listener);

  return makeClosable({
    get input(): string | undefined {
      return link.names.input;
    },
    get output(): string | undefined {
      return link.names.output;
    },
    get connected(): boolean {
      return link.ports !== undefined;
    },
    drain(): DrainedMidi {
      const { replugged } = link;
      link.replugged = false;
      return { ...inbox.drain(), replugged };
    },
    send: (messages: readonly MidiMessage[]): boolean => send(link, messages),
  }, async () => {
    link.closed = true;
    watcher.disconnect(listener);
    clearTimeout(link.retry);
    disconnect(link);
    await link.work;
    await afterListeners();
  });
}

async function openPorts(link: Link, names: PortNames): Promise<void> {
  const { engine } = link, { inputs, outputs } = engine.info();
  const ports: { input?: JzzPort; output?: JzzPort } = {};
  try {
    if (names.input !== undefined) await (ports.input = engine.openMidiIn(findPort(inputs, names.input)));
    if (names.output !== undefined) await (ports.output = engine.openMidiOut(findPort(outputs, names.output)));
  } catch (cause) {
    // JZZ counts a port that failed to open among the device's users, until it is closed too.
    await closePorts(ports);
    const name = ports.output ? names.output : names.input;
    throw new Error(`Cannot open MIDI port ${JSON.stringify(name)}: another program may be using it`, { cause });
  }
  if (link.closed) return await closePorts(ports);
  ports.input?.connect((bytes) => link.ports === ports && link.inbox.receive(bytes));
  link.names = names;
  link.ports = ports;
}

/** The port of a device that has gone may fail to close, and nothing more can be done for it. */
async function closePorts({ input, output }: NonNullable<Link["ports"]>): Promise<void> {
  await Promise.allSettled([input, output].map(async (port) => await port?.close()));
}

function disconnect(link: Link): void {
  const { ports, names } = link;
  if (!ports) return;
  link.ports = undefined;
  link.inbox.letGo();
  const { inputs, outputs } = listPorts(link.engine);
  link.bystanders = [...inputs, ...outputs].filter((name) => name !== names.input && name !== names.output);
  link.work = link.work.then(() => closePorts(ports));
}

function followChange(link: Link, { inputs, outputs }: JzzChange): void {
  const { input, output } = link.names;
  if (
    inputs.removed.some((port) => nameOf(port) === input) || outputs.removed.some((port) => nameOf(port) === output)
  ) {
    disconnect(link);
  }
  reconnectSoon(link);
}

function reconnectSoon(link: Link): void {
  link.work = link.work.then(() => reconnect(link)).catch(() => retryLater(link));
}

function retryLater(link: Link): void {
  clearTimeout(link.retry);
  if (!link.closed) link.retry = setTimeout(reconnectSoon, RETRY_MS, link);
}

async function reconnect(link: Link): Promise<void> {
  if (link.ports || link.closed) return;
  const { inputs, outputs } = listPorts(link.engine);
  const names = { input: findAgain(link, "input", inputs), output: findAgain(link, "output", outputs) };
  if ((["input", "output"] as const).some((side) => link.names[side] !== undefined && names[side] === undefined)) {
    return;
  }
  await openPorts(link, names);
  link.replugged = link.ports !== undefined;
}

/** The port of the same name, or else a new one that fits: a device may be renamed on another socket. */
function findAgain(link: Link, side: keyof PortNames, available: readonly string[]): string | undefined {
  const name = link.names[side];
  if (name === undefined || available.includes(name)) return name;
  return matchPort(available.filter((name) => !link.bystanders.includes(name)), link.patterns);
}

function send(link: Link, messages: readonly MidiMessage[]): boolean {
  checkMessages("send MIDI", messages);
  if (link.closed) throw new Error("Cannot send MIDI: the connection is closed");
  if (link.names.output === undefined) throw new Error("Cannot send MIDI: the connection has no output port");
  if (messages.some(({ type }) => type === "sysex") && !link.engine.info().sysex) {
    throw new Error("Cannot send MIDI: the browser has not been given permission for SysEx");
  }
  if (!link.ports?.output) return false;
  try {
    sendEach(link.ports.output, messages);
    return true;
  } catch {
    // The messages are valid, so the device has gone, before JZZ has noticed.
    disconnect(link);
    retryLater(link);
    return false;
  }
}
