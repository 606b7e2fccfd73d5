// A pair of JZZ's virtual ports that can be unplugged.
//
// Removing a port from JZZ also removes some of those after it, so ports are masked instead. A mask hides every port of
// a name, real ones too, so each device has a name of its own in JZZ, whose tag callers never see.

import { checkMessages } from "../_wire.ts";
import type { MidiMessage } from "../messages.ts";
import type { VirtualMidiDevice } from "../port_types.ts";
import type { Jzz } from "./api.ts";
import { afterListeners, makeClosable, tagName } from "./engine.ts";
import { createInbox, DEFAULT_QUEUE_SIZE } from "./inbox.ts";
import { toBytes } from "./outbox.ts";
import { listLabels, type System } from "./system.ts";

export async function addVirtualDevice(jzz: Jzz, system: System, name: string): Promise<VirtualMidiDevice> {
  checkNameIsFree(system, name);
  const inbox = createInbox(DEFAULT_QUEUE_SIZE);
  const player = jzz.Widget();
  let plugged = true, closed = false, tag = 0;
  while (!jzz.addMidiIn(tagName(name, tag), player)) tag++;
  const id = tagName(name, tag);
  jzz.addMidiOut(id, jzz.Widget({ _receive: (bytes) => plugged && inbox.receive(bytes) }));
  await afterListeners();

  async function setPlugged(value: boolean): Promise<void> {
    plugged = value;
    jzz[plugged ? "unmaskMidiIn" : "maskMidiIn"](id);
    jzz[plugged ? "unmaskMidiOut" : "maskMidiOut"](id);
    await system.engine.refresh();
    await afterListeners();
  }

  return makeClosable({
    name,
    send(messages: readonly MidiMessage[]): boolean {
      checkMessages("send MIDI", messages);
      if (closed) throw new Error("Cannot send MIDI: the virtual device is closed");
      for (const message of plugged ? messages : []) player.send(toBytes(message));
      return plugged;
    },
    drain: inbox.drain,
    unplug: (): Promise<void> => setPlugged(false),
    async plug(): Promise<void> {
      if (closed) throw new Error("Cannot plug in virtual MIDI device: it is closed");
      if (plugged) return;
      checkNameIsFree(system, name);
      await setPlugged(true);
    },
  }, () => {
    closed = true;
    return setPlugged(false);
  });
}

function checkNameIsFree(system: System, name: string): void {
  const { inputs, outputs } = listLabels(system);
  if (inputs.includes(name) || outputs.includes(name)) {
    throw new RangeError(`Cannot plug in virtual MIDI device: there is already a port named ${JSON.stringify(name)}`);
  }
}
