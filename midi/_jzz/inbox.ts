// A bounded queue of decoded, timestamped messages that never leaves a note, button or wheel stuck.

import { endsNotes, RESET_ALL_CONTROLLERS } from "../_wire.ts";
import { createMidiDecoder, decodeMidi } from "../decode_midi.ts";
import type { MidiMessage, TimedMidiMessage } from "../messages.ts";
import type { DrainedMidi } from "../port_types.ts";

export const DEFAULT_QUEUE_SIZE = 4096;

export interface Inbox {
  /** Takes bytes that arrived at `time`, or just now. */
  receive(bytes: ArrayLike<number>, time?: number): void;
  /** The device is gone: queues what it would have sent had the player let go. */
  letGo(): void;
  drain(): Pick<DrainedMidi, "messages" | "dropped">;
}

/** The release that each held note is owed, by its name. */
type HeldNotes = Map<string, Extract<MidiMessage, { type: "noteOff" }>>;

/** Names the control whose resting place a message gives. A press has none: it would be stale by the next drain. */
function nameControl(message: MidiMessage): string | undefined {
  switch (message.type) {
    case "noteOff":
    case "keyPressure":
      return `${message.type} ${message.channel} ${message.note}`;
    case "controlChange":
      return `${message.type} ${message.channel} ${message.controller}`;
    case "pitchBend":
    case "channelPressure":
      return `${message.type} ${message.channel}`;
    case "reset":
      return message.type;
  }
}

function followNotes(held: HeldNotes, message: MidiMessage): void {
  if (message.type === "noteOn" || message.type === "noteOff") {
    const { channel, note } = message, name = `${channel} ${note}`;
    if (message.type === "noteOn") held.set(name, { type: "noteOff", channel, note, velocity: 0 });
    else held.delete(name);
  } else if (message.type === "controlChange" && endsNotes(message.controller)) {
    for (const [name, { channel }] of held) if (channel === message.channel) held.delete(name);
  } else if (message.type === "reset") held.clear();
}

export function createInbox(size: number): Inbox {
  let decoder = createMidiDecoder();
  /** A ring: once it is full, the oldest is at `pushed % size`. */
  let queue: TimedMidiMessage[] = [];
  let pushed = 0, droppedSysex = 0;
  /** Of the messages that the ring has lost, each control's last, in their order. */
  const rescued = new Map<string, TimedMidiMessage>();
  const held: HeldNotes = new Map();
  /** Channels on which a wheel, pedal, button or sensor may be away from rest. */
  const moved = new Set<number>();

  function rescue(message: TimedMidiMessage): void {
    const name = nameControl(message);
    if (name === undefined) return;
    rescued.delete(name);
    rescued.set(name, message);
  }

  function push(messages: readonly MidiMessage[], time = performance.now() / 1000): void {
    for (const message of messages) {
      const index = pushed++ % size;
      if (pushed > size) rescue(queue[index]);
      queue[index] = { ...message, time };
      followNotes(held, message);
    }
  }

  return {
    receive(bytes, time = performance.now() / 1000): void {
      const { state, messages } = decodeMidi(decoder, Uint8Array.from(bytes));
      droppedSysex += state.droppedSysex - decoder.droppedSysex;
      decoder = state;
      for (const message of messages) {
        if ("value" in message && "channel" in message || "pressure" in message) moved.add(message.channel);
      }
      push(messages, time);
    },
    letGo(): void {
      const controller = RESET_ALL_CONTROLLERS;
      push([...held.values()]);
      push([...moved].map((channel) => ({ type: "controlChange", channel, controller, value: 0 })));
      moved.clear();
      decoder = createMidiDecoder();
    },
    drain(): Pick<DrainedMidi, "messages" | "dropped"> {
      const messages = [...rescued.values(), ...queue.slice(pushed % size), ...queue.slice(0, pushed % size)];
      const dropped = pushed - messages.length + droppedSysex;
      [queue, pushed, droppedSysex] = [[], 0, 0];
      rescued.clear();
      return { messages, dropped };
    },
  };
}
