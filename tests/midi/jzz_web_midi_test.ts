// JZZ's Web MIDI engine, on a mock. A process has one engine, so this has a file of its own.

import { assertEquals, assertRejects } from "@std/assert";
import { createVirtualMidiDevice, openMidi } from "../../midi/jzz.ts";
import { decode, hexOf, until, VIRTUAL_ONLY } from "./_support.ts";
import { mockWebMidi } from "./_web_midi.ts";

const mock = mockWebMidi("noSysex");

Deno.test("without permission for SysEx the rest still works, and the caller can tell", VIRTUAL_ONLY, async () => {
  mock.plug("Pads");
  await using port = await openMidi("Pads");
  mock.play([0xfa]);
  assertEquals([port.sysex, port.send(decode("FA F0 01 F7")), port.send(decode("90 0B 05"))], [false, false, true]);
  assertEquals([mock.sent.splice(0), hexOf(port.drain().messages)], [[[0xfa], [0x90, 11, 5]], "FA"]);
});

Deno.test("a SysEx that the driver splits is joined, and one cut by an unplug is forgotten", VIRTUAL_ONLY, async () => {
  mock.plug("Pads");
  await using port = await openMidi("Pads");
  for (const part of [[0xf0, 1], [2, 0xf7], [0xf0, 3]]) mock.play(part);
  mock.plug(null);
  await until(() => !port.connected);
  mock.plug("Pads");
  await until(() => port.connected);
  mock.play([0xc0, 1]);
  assertEquals(hexOf(port.drain().messages), "F0 01 02 F7 C0 01");
});

Deno.test("a real device can take over from a virtual one of its name", VIRTUAL_ONLY, async () => {
  mock.plug(null);
  await using standIn = await createVirtualMidiDevice("Pads");
  await using port = await openMidi("Pads");
  await standIn.close();
  mock.plug("Pads");
  await until(() => port.connected);
  mock.play([0xfa]);
  assertEquals(hexOf(port.drain().messages), "FA");
});

Deno.test("a busy port is named, and its other half is closed again", VIRTUAL_ONLY, async () => {
  mock.plug("Pads");
  mock.busy = true;
  await assertRejects(() => openMidi("Pads"), Error, 'Cannot open MIDI port "Pads": another program may be using it');
  mock.busy = false;
  assertEquals(mock.countOpen(), 0);
});

Deno.test(
  "a send that finds the device gone counts as an unplug, and a busy replug is retried",
  VIRTUAL_ONLY,
  async () => {
    mock.plug("Pads");
    await using port = await openMidi("Pads");
    mock.play([0x90, 60, 127]);
    mock.plug(null, true);
    assertEquals([port.send(decode("FA")), port.connected, hexOf(port.drain().messages)], [
      false,
      false,
      "90 3C 7F 80 3C 00",
    ]);

    mock.busy = true;
    mock.plug("Pads");
    await until(() => mock.refusals > 1);
    mock.busy = false;
    await until(() => port.connected);
    assertEquals([port.drain().replugged, port.send(decode("FC")), mock.sent.splice(0)], [true, true, [[0xfc]]]);
    await port.close();
    assertEquals(mock.countOpen(), 0);
  },
);
