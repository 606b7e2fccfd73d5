// A real pad controller, through Web MIDI. The page loads JZZ only when asked to connect.

import type { MidiConnection } from "../../../midi/jzz.ts";
import * as midi from "../../../midi/mod.ts";

export interface Controller {
  /** The device that is connected and plugged in, if any is. */
  readonly profile: midi.ControllerProfile | undefined;
  /** It rejects with the cause, and with what the user can do about it. */
  connect(): Promise<void>;
  /** What the device has done. A scene that is not `playing` hears only of releases, so that no pad stays down. */
  poll(dt: number, isPlaying: boolean): readonly midi.MidiInputEvent[];
  show(frame: midi.LightFrame): void;
}

interface Link {
  readonly profile: midi.ControllerProfile;
  readonly port: MidiConnection;
  input: midi.MidiInput;
  lights: midi.PadLights;
}

const PROFILES = midi.CONTROLLER_PROFILES.filter(({ pads }) => pads.rows > 0);
const ALLOW = "in this site's settings, beside the address, and connect again.";

const needsSysex = ({ lights }: midi.ControllerProfile): boolean => lights?.startSysex !== undefined;
const freshLights = (profile: midi.ControllerProfile, { sysex }: MidiConnection): midi.PadLights =>
  midi.createPadLights(profile, { sysex });

/** Asks the browser before JZZ does, since JZZ would keep a refusal until the page is reloaded. */
async function findDevice(): Promise<midi.ControllerProfile> {
  if (!isSecureContext) {
    throw new Error("Cannot connect: Web MIDI needs a secure page. Open it by HTTPS or on localhost.");
  }
  if (!navigator.requestMIDIAccess) {
    throw new Error("Cannot connect: this browser has no Web MIDI. Try Chrome, Edge or Firefox.");
  }
  const fullAccess = await navigator.requestMIDIAccess({ sysex: true }).catch(() => undefined);
  const access = fullAccess ?? await navigator.requestMIDIAccess({ sysex: false }).catch(({ name, message }) => {
    if (name === "NotAllowedError" || name === "SecurityError") {
      throw new Error(`Cannot connect: the browser has refused permission. Allow MIDI devices ${ALLOW}`);
    }
    throw new Error(
      `Cannot connect: the system's MIDI did not start (${message}). Close other MIDI programs, and retry.`,
    );
  });

  const inputs = Array.from(access.inputs.values(), ({ name }) => name ?? "");
  if (inputs.length === 0) {
    throw new Error("Cannot connect: no MIDI device is plugged in. Plug one in, and connect again.");
  }
  const profile = midi.findControllerProfile(inputs, PROFILES);
  if (!profile) {
    const wanted = PROFILES.map(({ name }) => name).join(", ");
    throw new Error(`Cannot connect: this page does not know ${inputs.join(", ")}. Plug in one of ${wanted}.`);
  }
  if (fullAccess || !needsSysex(profile)) return profile;
  throw new Error(
    `Cannot connect: a ${profile.name} needs SysEx, which was refused. Allow full control of MIDI devices ${ALLOW}`,
  );
}

/** `notify` is told, in a sentence, whenever a device comes or goes. */
export function createController(notify: (notice: string) => void): Controller {
  let link: Link | undefined, isPlugged = false, isConnecting = false;

  function setPlugged(plugged: boolean, { name }: midi.ControllerProfile): void {
    isPlugged = plugged;
    notify(plugged ? `Playing with your ${name}.` : `Your ${name} is unplugged. Plug it in again, or connect another.`);
  }

  addEventListener("pagehide", () => link?.port.send(midi.releasePadLights(link.lights)));
  return {
    get profile(): midi.ControllerProfile | undefined {
      return isPlugged ? link?.profile : undefined;
    },
    async connect(): Promise<void> {
      if (isConnecting) return;
      isConnecting = true;
      try {
        const profile = await findDevice(), { openMidi } = await import("../../../midi/jzz.ts"), old = link;
        link = undefined;
        await old?.port.close();
        const port = await openMidi(profile.ports);
        if (needsSysex(profile) && port.output !== undefined && !port.sysex) {
          await port.close();
          throw new Error(`Cannot connect: a ${profile.name} needs SysEx, which was refused earlier. Reload the page.`);
        }
        link = { profile, port, input: midi.createMidiInput({ profile }), lights: freshLights(profile, port) };
        setPlugged(true, profile);
      } finally {
        isConnecting = false;
      }
    },
    poll(dt: number, isPlaying: boolean): readonly midi.MidiInputEvent[] {
      if (!link) return [];
      const { profile, port } = link, { messages, replugged } = port.drain();
      if (replugged) link.lights = freshLights(profile, port);
      if (port.connected !== isPlugged) setPlugged(port.connected, profile);
      const { state, events } = midi.stepMidiInput(link.input, { messages, dt });
      link.input = state;
      return isPlaying ? events : events.filter(({ type }) => type === "release");
    },
    show(frame: midi.LightFrame): void {
      if (!link) return;
      const bank = midi.getPadBank(link.input);
      const { state, messages } = midi.diffPadLights(link.lights, frame.map((pad) => ({ ...pad, bank })));
      link.lights = state;
      link.port.send(messages);
    },
  };
}
