// A connection that outlasts its device's unplugging. The system only reports that the list of ports has changed.

import { checkFinite, fieldOf, itemOf, readNumber, readObject } from "../../_internal/check.ts";
import { checkMessages } from "../_wire.ts";
import type { MidiMessage, TimedMidiMessage } from "../messages.ts";
import type { DrainedMidi, MidiConnection, SendMidiOptions } from "../port_types.ts";
import { type Claim, claims, findAgain, isSecondBest, noteBystanders, type PortPair } from "./claims.ts";
import { afterListeners, makeClosable } from "./engine.ts";
import { createInbox, type Inbox } from "./inbox.ts";
import { createOutbox, type Outbox, secondsNow, toBytes } from "./outbox.ts";
import type { Patterns } from "./patterns.ts";
import { type OpenPort, type Side, SIDES } from "./port.ts";
import { listPorts, type System, watchPorts } from "./system.ts";

interface OpenPorts {
  input?: OpenPort;
  output?: OpenPort;
  outbox?: Outbox;
}

interface Link {
  readonly system: System;
  readonly claim: Claim;
  readonly inbox: Inbox;
  /** Absent while the device is unplugged. */
  open?: OpenPorts;
  replugged: boolean;
  closed: boolean;
  /** Ports open and close in turn, at the end of this chain, which never rejects. */
  work: Promise<unknown>;
  retry?: ReturnType<typeof setTimeout>;
}

const SEND = "send MIDI";
/** A driver may list a port a moment before it can be opened, or before the device's other ports. */
const RETRY_MS = 250;

export async function connect(
  system: System,
  ports: PortPair,
  patterns: Patterns,
  queueSize: number,
): Promise<Required<MidiConnection>> {
  const claim: Claim = { patterns, first: ports, ports, bystanders: new Set() }, inbox = createInbox(queueSize);
  const link: Link = { system, claim, inbox, replugged: false, closed: false, work: Promise.resolve() };
  claims.add(claim);
  await openPorts(link, ports).catch((error) => {
    claims.delete(claim);
    throw error;
  });
  const stopWatching = watchPorts(system, (gone) => followChange(link, gone));
  const isInputOnly = !("output" in ports);
  const sysex = ports.output !== undefined && system.engine.info().sysex;

  return makeClosable({
    get input(): string | undefined {
      return claim.ports.input?.label;
    },
    get output(): string | undefined {
      return claim.ports.output?.label;
    },
    get connected(): boolean {
      return link.open !== undefined;
    },
    sysex,
    drain(): DrainedMidi {
      const { replugged } = link;
      link.replugged = false;
      return { ...inbox.drain(), replugged };
    },
    send(messages: readonly MidiMessage[], options: SendMidiOptions = {}): boolean {
      checkMessages(SEND, messages);
      const times = readTimes(messages, options);
      if (link.closed) throw new Error(`Cannot ${SEND}: the connection is closed`);
      if (isInputOnly) throw new Error(`Cannot ${SEND}: it was opened as an input only, and has no output port`);
      const isAllowed = ({ type }: MidiMessage): boolean => sysex || type !== "sysex";
      return send(link, messages, times, isAllowed) && messages.every(isAllowed);
    },
  }, async () => {
    link.closed = true;
    claims.delete(claim);
    stopWatching();
    clearTimeout(link.retry);
    disconnect(link);
    await link.work;
    await afterListeners();
  });
}

async function openPorts(link: Link, ports: PortPair): Promise<void> {
  const open: OpenPorts = {};
  link.claim.ports = ports;
  try {
    open.input = await ports.input?.open((bytes, time) => link.open === open && link.inbox.receive(bytes, time));
    open.output = await ports.output?.open();
  } catch (cause) {
    await closePorts(open);
    const { label } = (ports.input && !open.input ? ports.input : ports.output)!;
    throw new Error(`Cannot open MIDI port ${JSON.stringify(label)}: another program may be using it`, { cause });
  }
  if (link.closed) return await closePorts(open);
  open.outbox = open.output && createOutbox(open.output, () => link.open === open && loseDevice(link));
  link.open = open;
  noteBystanders(link.system, link.claim);
}

/** The port of a device that has gone may fail to close, and nothing more can be done for it. */
async function closePorts({ input, output, outbox }: OpenPorts): Promise<void> {
  await outbox?.finish();
  await Promise.allSettled([input, output].map(async (port) => await port?.close()));
}

function disconnect(link: Link): void {
  const { open } = link;
  if (!open) return;
  link.open = undefined;
  link.inbox.letGo();
  if (!link.closed) open.outbox?.clear();
  link.work = link.work.then(() => closePorts(open));
}

/** A valid message could not be sent, so the device has gone, before the system has said so. */
function loseDevice(link: Link): void {
  disconnect(link);
  retryLater(link);
}

function followChange(link: Link, gone: Record<Side, string[]>): void {
  const hasGone = SIDES.some((side) => {
    const port = link.claim.ports[side];
    return port &&
      (gone[side].includes(port.jzzName) || !listPorts(link.system, side).some(({ id }) => id === port.id));
  });
  if (hasGone) disconnect(link);
  else if (link.open) noteBystanders(link.system, link.claim);
  reconnectSoon(link, false);
}

function reconnectSoon(link: Link, hasWaited: boolean): void {
  link.work = link.work.then(() => reconnect(link, hasWaited)).catch(() => retryLater(link));
}

function retryLater(link: Link): void {
  clearTimeout(link.retry);
  if (!link.closed) link.retry = setTimeout(reconnectSoon, RETRY_MS, link, true);
}

async function reconnect(link: Link, hasWaited: boolean): Promise<void> {
  const ports = link.open || link.closed ? undefined : findAgain(link.system, link.claim);
  if (!ports) return;
  if (!hasWaited && isSecondBest(link.claim, ports)) return retryLater(link);
  await openPorts(link, ports);
  link.replugged = link.open !== undefined;
}

/** When each message is due, or `undefined` if all are to go at once. */
function readTimes(messages: readonly MidiMessage[], options: SendMidiOptions): number[] | undefined {
  const { time, delay } = readObject(SEND, "options", options);
  if (time === undefined && delay === undefined) return undefined;
  if (time !== undefined) checkFinite(SEND, { time });
  if (delay !== undefined) checkFinite(SEND, { delay });
  const now = secondsNow();
  return messages.map((message, i) => {
    const { time: own = now } = message as Partial<TimedMidiMessage>;
    return (time ?? readNumber(SEND, fieldOf(itemOf("messages", i), "time"), own)) + (delay ?? 0);
  });
}

function send(
  link: Link,
  messages: readonly MidiMessage[],
  times: readonly number[] | undefined,
  isAllowed: (message: MidiMessage) => boolean,
): boolean {
  const { output, outbox } = link.open ?? {};
  if (!output || !outbox) return false;
  try {
    messages.forEach((message, i) => {
      if (!isAllowed(message)) return;
      if (times) outbox.add(message, times[i]);
      else output.send(toBytes(message));
    });
    if (times) outbox.flush();
  } catch {
    loseDevice(link);
  }
  return link.open !== undefined;
}
