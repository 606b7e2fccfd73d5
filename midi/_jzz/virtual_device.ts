// A pair of JZZ's virtual ports that can be unplugged.
//
// Unregistering a port from JZZ also removes some of those after it. JZZ lists the very records that it is given,
// though, so a port leaves the list by taking a name that is masked.

import { checkMessages } from "../_wire.ts";
import type { MidiMessage } from "../messages.ts";
import type { VirtualMidiDevice } from "../port_types.ts";
import type { Jzz, JzzEngine, JzzPortInfo } from "./api.ts";
import { afterListeners, listPorts, makeClosable, sendEach } from "./engine.ts";
import { createInbox, DEFAULT_QUEUE_SIZE } from "./inbox.ts";

const UNPLUGGED = "\0unplugged";

export async function addVirtualDevice(jzz: Jzz, engine: JzzEngine, name: string): Promise<VirtualMidiDevice> {
  const inbox = createInbox(DEFAULT_QUEUE_SIZE);
  const player = jzz.Widget();
  const input: JzzPortInfo = { name }, output: JzzPortInfo = { name };
  const isPlugged = (): boolean => input.name === name;
  let closed = false;

  async function rename(to: string): Promise<void> {
    input.name = output.name = to;
    await engine.refresh();
    await afterListeners();
  }

  checkNameIsFree(engine, name);
  jzz.maskMidiIn(UNPLUGGED);
  jzz.maskMidiOut(UNPLUGGED);
  jzz.lib.registerMidiIn(name, {
    _info: () => input,
    _openIn(port): void {
      port._close = () => player.disconnect(port);
      player.connect(port);
    },
  });
  jzz.lib.registerMidiOut(name, {
    _info: () => output,
    _openOut(port): void {
      port._receive = (bytes) => isPlugged() && inbox.receive(bytes);
    },
  });
  await afterListeners();

  return makeClosable({
    name,
    send(messages: readonly MidiMessage[]): boolean {
      checkMessages("send MIDI", messages);
      if (closed) throw new Error("Cannot send MIDI: the virtual device is closed");
      if (isPlugged()) sendEach(player, messages);
      return isPlugged();
    },
    drain: inbox.drain,
    unplug: (): Promise<void> => rename(UNPLUGGED),
    async plug(): Promise<void> {
      if (closed) throw new Error("Cannot plug in virtual MIDI device: it is closed");
      if (isPlugged()) return;
      checkNameIsFree(engine, name);
      await rename(name);
    },
  }, () => {
    closed = true;
    return rename(UNPLUGGED);
  });
}

function checkNameIsFree(engine: JzzEngine, name: string): void {
  const { inputs, outputs } = listPorts(engine);
  if (inputs.includes(name) || outputs.includes(name)) {
    throw new RangeError(`Cannot plug in virtual MIDI device: there is already a port named ${JSON.stringify(name)}`);
  }
}
