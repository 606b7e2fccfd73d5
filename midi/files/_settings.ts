// What a song has left a synthesizer set to at some point, and the messages that take it from one point to another.

import {
  ALL_SOUND_OFF,
  BEND_AT_REST,
  CHANNELS,
  DATA_DECREMENT,
  DATA_ENTRY,
  DATA_INCREMENT,
  isSelector,
  MAX_DATA,
  PAIR_GAP,
  RESET_ALL_CONTROLLERS,
  RPN_HIGH,
  RPN_LOW,
} from "../_wire.ts";
import type { MidiMessage } from "../messages.ts";

/** One channel's settings, in the order in which they were last changed. Each has the messages that set it. */
export type ChannelSettings = Map<string, readonly MidiMessage[]>;

type ControlChange = Extract<MidiMessage, { type: "controlChange" }>;

const BANK = 0, DATA_LOW = DATA_ENTRY + PAIR_GAP;
/** Portamento Control and the high-resolution velocity prefix concern only the next note. */
const FOR_ONE_NOTE = [84, 88];
/** What a hand or a foot holds: sustain, sostenuto, hold 2, the wheel and aftertouch. */
const HELD = ["64", "66", "69", "pitchBend", "channelPressure"];
/** What Reset All Controllers puts back, by the MIDI Association's RP-015, besides the selected parameter. */
const RESET = [...HELD, "1", "33", "11", "43", "65", "67"];
/** General MIDI 2's first values of the controllers that do not start at 0; 70 to 79 start at 64 too. */
const FIRST_VALUES: Readonly<Record<number, number>> = { 7: 100, 8: 64, 10: 64, 11: 127, 91: 40 };
/** The first high halves of the registered parameters 0 to 2: bend range, fine tuning and coarse tuning. */
const FIRST_PARAMETERS = [2, 64, 64];

export function controlChange(channel: number, controller: number, value: number): MidiMessage {
  return { type: "controlChange", channel, controller, value };
}

/** Each channel's settings after the first `count` messages. */
export function settingsAfter(messages: readonly MidiMessage[], count: number): ChannelSettings[] {
  const channels = Array.from({ length: CHANNELS }, (): ChannelSettings => new Map());
  for (let i = 0; i < count; i++) {
    const message = messages[i];
    if (message.type === "controlChange") changeControl(channels[message.channel - 1], message);
    else if (message.type === "pitchBend" || message.type === "channelPressure") {
      set(channels[message.channel - 1], message.type, [message]);
    } else if (message.type === "programChange") {
      // A program is taken from the bank that was selected at the time.
      const settings = channels[message.channel - 1];
      set(settings, "program", [
        ...settings.get(`${BANK}`) ?? [],
        ...settings.get(`${BANK + PAIR_GAP}`) ?? [],
        message,
      ]);
    } else if (resetsSynthesizer(message)) channels.forEach((settings) => settings.clear());
  }
  return channels;
}

/** General MIDI System On, Roland's GS Reset, and Yamaha's XG System On. */
function resetsSynthesizer(message: MidiMessage): boolean {
  if (message.type !== "sysex" || message.data.length > 9) return false;
  return /^(126,\d+,9,[13]|65,\d+,66,18,64,0,127,0,65|67,\d+,76,0,0,126,0)$/.test(message.data.join());
}

function set(settings: ChannelSettings, key: string, messages: readonly MidiMessage[]): void {
  settings.delete(key);
  settings.set(key, messages);
}

function changeControl(settings: ChannelSettings, message: ControlChange): void {
  const { controller } = message;
  if (controller === RESET_ALL_CONTROLLERS) {
    for (const key of [...RESET, "selection"]) settings.delete(key);
  } else if (isSelector(controller)) {
    // Keep the other half of the number, if it is of the same kind.
    const otherHalf = controller % 2 === 0 ? controller + 1 : controller - 1;
    const kept = (settings.get("selection") ?? []).filter((old) => (old as ControlChange).controller === otherHalf);
    set(settings, "selection", controller % 2 === 0 ? [...kept, message] : [message, ...kept]);
  } else if ([DATA_ENTRY, DATA_LOW, DATA_INCREMENT, DATA_DECREMENT].includes(controller)) enterData(settings, message);
  else if (controller < ALL_SOUND_OFF && !FOR_ONE_NOTE.includes(controller)) set(settings, `${controller}`, [message]);
}

/** A parameter's setting is its selection, and then its data since the last high half. */
function enterData(settings: ChannelSettings, message: ControlChange): void {
  const selection = (settings.get("selection") ?? []) as readonly ControlChange[];
  const key = `parameter ${selection.map(({ controller, value }) => `${controller}=${value}`)}`;
  const before = message.controller === DATA_ENTRY ? undefined : settings.get(key);
  const kept = (before ?? selection) as ControlChange[];
  // A run of steps only grows, so it is added to in place. Anything else starts a list of its own.
  const isStep = message.controller >= DATA_INCREMENT;
  const messages = before && isStep ? kept : kept.filter(({ controller }) => isStep || controller !== DATA_LOW);
  messages.push(message);
  set(settings, key, messages);
  if (selection.length > 0) set(settings, "selection", selection);
}

/** The messages that put a setting back to how a synthesizer starts, where that is known. */
function undo(channel: number, key: string): MidiMessage[] {
  const changes = (...pairs: [number, number][]): MidiMessage[] => pairs.map((pair) => controlChange(channel, ...pair));
  const deselect: [number, number][] = [[RPN_HIGH, MAX_DATA], [RPN_LOW, MAX_DATA]];
  if (key === "pitchBend") return [{ type: "pitchBend", channel, value: BEND_AT_REST }];
  if (key === "channelPressure") return [{ type: "channelPressure", channel, pressure: 0 }];
  if (key === "program") return [{ type: "programChange", channel, program: 0 }];
  if (key === "selection") return changes(...deselect);
  if (key.startsWith("parameter")) {
    const parameter = FIRST_PARAMETERS.findIndex((_, low) => key === `parameter ${RPN_HIGH}=0,${RPN_LOW}=${low}`);
    if (parameter < 0) return [];
    return changes(
      [RPN_HIGH, 0],
      [RPN_LOW, parameter],
      [DATA_ENTRY, FIRST_PARAMETERS[parameter]],
      [DATA_LOW, 0],
      ...deselect,
    );
  }
  const controller = Number(key);
  return changes([controller, FIRST_VALUES[controller] ?? (controller >= 70 && controller <= 79 ? 64 : 0)]);
}

function spellOut(messages: readonly MidiMessage[]): string {
  return JSON.stringify(messages, (field, value) => field === "time" ? undefined : value);
}

/** Takes the pedals, wheels and aftertouch out of the settings, and returns the messages that let go of them. */
export function letGoOfHeld(channels: readonly ChannelSettings[]): MidiMessage[] {
  return channels.flatMap((settings, i) =>
    HELD.flatMap((key) => {
      const held = settings.get(key), rest = undo(i + 1, key);
      settings.delete(key);
      return held && spellOut(held) !== spellOut(rest) ? rest : [];
    })
  );
}

/** The messages that take a synthesizer from some settings to others. Unless `always`, a channel that agrees gets none. */
export function changeSettings(
  from: readonly ChannelSettings[],
  to: readonly ChannelSettings[],
  always: boolean,
): MidiMessage[] {
  return to.flatMap((wanted, i) => {
    // The bank goes back before the program does.
    const extra = [...from[i].keys()].filter((key) => !wanted.has(key)).sort();
    const differs = [...wanted].some(([key, messages]) =>
      spellOut(messages) !== spellOut(from[i].get(key) ?? (HELD.includes(key) ? undo(i + 1, key) : []))
    );
    return always || differs || extra.length > 0
      ? [...extra.flatMap((key) => undo(i + 1, key)), ...[...wanted.values()].flat()]
      : [];
  });
}
