import { checkBoolean, checkObject } from "../_internal/check.ts";
import { checkMessages, countDataBytes, FIRST_REAL_TIME, LAYOUTS, MAX_DATA, SYSEX_END, SYSEX_START } from "./_wire.ts";
import type { MidiMessage } from "./messages.ts";

/** Options for {@linkcode encodeMidi}. */
export interface EncodeMidiOptions {
  /**
   * Whether to leave out a status byte that repeats. It saves up to a third on a serial cable; Web MIDI forbids it.
   * @default {false}
   */
  readonly runningStatus?: boolean;
}

/**
 * Turns messages into bytes. A value out of range is refused, since on the wire it would become another message.
 *
 * @example A chord, with running status
 * ```ts
 * import { encodeMidi } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const bytes = encodeMidi([
 *   { type: "noteOn", channel: 10, note: 60, velocity: 100 },
 *   { type: "noteOn", channel: 10, note: 64, velocity: 100 },
 * ], { runningStatus: true });
 * assertEquals([...bytes], [0x99, 60, 100, 64, 100]);
 * ```
 */
export function encodeMidi(messages: readonly MidiMessage[], options: EncodeMidiOptions = {}): Uint8Array<ArrayBuffer> {
  checkMessages("encode MIDI", messages);
  checkObject("encode MIDI", { options });
  const { runningStatus = false } = options;
  checkBoolean("encode MIDI", { runningStatus });

  const bytes: number[] = [];
  let running = 0;
  for (const message of messages) {
    const status = statusOf(message);
    if (!runningStatus || status !== running || status >= SYSEX_START) bytes.push(status);
    // Running status lasts through real-time messages, though a receiver may forget it on a reset.
    if (status < FIRST_REAL_TIME || message.type === "reset") running = status;
    pushData(bytes, message);
  }
  return Uint8Array.from(bytes);
}

function statusOf(message: MidiMessage): number {
  const { status } = LAYOUTS[message.type];
  return status < SYSEX_START && "channel" in message ? status + message.channel - 1 : status;
}

function pushData(bytes: number[], message: MidiMessage): void {
  if (message.type === "sysex") {
    for (const byte of message.data) bytes.push(byte);
    bytes.push(SYSEX_END);
    return;
  }
  const values: Readonly<Record<string, unknown>> = message;
  const packed = LAYOUTS[message.type].fields.reduceRight(
    (high, [field, bits]) => high << bits | Number(values[field]),
    0,
  );
  for (let i = 0; i < countDataBytes(message.type); i++) bytes.push(packed >> 7 * i & MAX_DATA);
}
