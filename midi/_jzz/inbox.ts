// A bounded queue of decoded, timestamped messages that never leaves a note stuck.

import { endsNotes, RESET_ALL_CONTROLLERS } from "../_wire.ts";
import { createMidiDecoder, decodeMidi } from "../decode_midi.ts";
import type { MidiMessage, TimedMidiMessage } from "../messages.ts";
import type { DrainedMidi } from "../port_types.ts";

export const DEFAULT_QUEUE_SIZE = 4096;

export interface Inbox {
  receive(bytes: ArrayLike<number>): void;
  /** The device is gone: queues what it would have sent had the player let go. */
  letGo(): void;
  drain(): Pick<DrainedMidi, "messages" | "dropped">;
}

/** The release that each held note is owed, by channel and note. */
type HeldNotes = Map<string, Extract<MidiMessage, { type: "noteOff" }>>;

/** Takes out the notes that a message ends, and returns their releases. */
function takeReleased(held: HeldNotes, message: MidiMessage): MidiMessage[] {
  const endsChannel = message.type === "controlChange" && endsNotes(message.controller);
  if (message.type !== "noteOff" && message.type !== "reset" && !endsChannel) return [];
  const released = [...held].filter(([, { channel, note }]) =>
    (!("channel" in message) || message.channel === channel) && (!("note" in message) || message.note === note)
  );
  for (const [key] of released) held.delete(key);
  return released.map(([, release]) => release);
}

function followNotes(held: HeldNotes, message: MidiMessage): void {
  if (message.type !== "noteOn") return void takeReleased(held, message);
  const { channel, note } = message;
  held.set(`${channel} ${note}`, { type: "noteOff", channel, note, velocity: 0 });
}

export function createInbox(size: number): Inbox {
  let decoder = createMidiDecoder();
  /** A ring: once it is full, the oldest is at `dropped % size`. */
  let queue: TimedMidiMessage[] = [];
  let dropped = 0;
  /** Releases that left the queue unread, of notes that the caller takes to be held. */
  let rescued: TimedMidiMessage[] = [];
  const heldOnDevice: HeldNotes = new Map(), heldForCaller: HeldNotes = new Map();
  /** Channels on which a wheel, pedal, button or sensor may be away from rest. */
  const moved = new Set<number>();

  function push(messages: readonly MidiMessage[]): void {
    const time = performance.now() / 1000;
    for (const message of messages) {
      const index = queue.length < size ? queue.length : dropped++ % size;
      const oldest = queue[index];
      if (oldest) rescued.push(...takeReleased(heldForCaller, oldest).map((off) => ({ ...off, time: oldest.time })));
      queue[index] = { ...message, time };
      followNotes(heldOnDevice, message);
    }
  }

  return {
    receive(bytes): void {
      const { state, messages } = decodeMidi(decoder, Uint8Array.from(bytes));
      decoder = state;
      for (const message of messages) {
        if ("value" in message && "channel" in message || "pressure" in message) moved.add(message.channel);
      }
      push(messages);
    },
    letGo(): void {
      const controller = RESET_ALL_CONTROLLERS;
      push([...heldOnDevice.values()]);
      push([...moved].map((channel) => ({ type: "controlChange", channel, controller, value: 0 })));
      moved.clear();
      decoder = createMidiDecoder();
    },
    drain(): Pick<DrainedMidi, "messages" | "dropped"> {
      const drained = {
        messages: [...rescued, ...queue.slice(dropped % size), ...queue.slice(0, dropped % size)],
        dropped,
      };
      for (const message of drained.messages) followNotes(heldForCaller, message);
      [queue, rescued, dropped] = [[], [], 0];
      return drained;
    },
  };
}
