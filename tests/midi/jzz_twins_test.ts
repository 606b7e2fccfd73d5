// What Web MIDI gives beneath JZZ: ids, timestamps and timed sends. A process has one engine, so this has a file of its own.

import { assertAlmostEquals, assertEquals } from "@std/assert";
import { listMidiPorts, openMidi } from "../../midi/jzz.ts";
import * as midi from "../../midi/mod.ts";
import { decode, hexOf, until, VIRTUAL_ONLY } from "./_support.ts";
import { mockWebMidi } from "./_web_midi.ts";

const mock = mockWebMidi("sysex");

function plugIn(devices: Record<string, string>): void {
  mock.plug(null);
  mock.log.length = 0;
  for (const [device, name] of Object.entries(devices)) mock.add(device, name);
}

Deno.test("two devices of one name are both opened, and each survives its own unplug", VIRTUAL_ONLY, async () => {
  plugIn({ a: "Pads", b: "Pads" });
  assertEquals(await listMidiPorts(), { inputs: ["Pads", "Pads #2"], outputs: ["Pads", "Pads #2"] });
  const ports = await Promise.all([openMidi("Pads"), openMidi("Pads")]);
  const heard = () => ports.map((port) => hexOf(port.drain().messages));
  for (const [i, device] of ["a", "b"].entries()) {
    mock.play([0x90, 1, 127], undefined, "a");
    mock.play([0x90, 2, 127], undefined, "b");
    assertEquals(heard(), ["90 01 7F", "90 02 7F"]);

    mock.remove(device);
    await new Promise((resolve) => setTimeout(resolve, 10));
    assertEquals([ports[i].connected, ports[1 - i].connected, heard()[i]], [false, true, `80 0${i + 1} 00`]);
    assertEquals((await listMidiPorts()).inputs, [ports[1 - i].input]);
    mock.add(device, "Pads");
    await until(() => ports[i].connected);
    assertEquals(ports.map((port) => port.drain().replugged), [i === 0, i === 1]);
  }
  for (const port of ports) port.send(decode("FA"));
  assertEquals(mock.log.map(({ device }) => device), ["a", "b"]);
  await Promise.all(ports.map((port) => port.close()));
  assertEquals(mock.countOpen(), 0);
});

Deno.test(
  "twins that come back under new ids are shared out, and an unopened twin is left alone",
  VIRTUAL_ONLY,
  async () => {
    plugIn({ a: "Pads", b: "Pads", c: "Pads" });
    await using third = await openMidi("Pads #3");
    await using first = await openMidi("Pads");
    mock.remove("a");
    mock.remove("c");
    mock.add("d", "Pads");
    await until(() => first.connected || third.connected);
    assertEquals(first.connected, !third.connected);
    mock.add("e", "Pads");
    await until(() => first.connected && third.connected);
    for (const port of [first, third]) port.send(decode("FA"));
    assertEquals(mock.log.map(({ device }) => device).sort(), ["d", "e"]);
  },
);

Deno.test("two connections share one device, until the last closes", VIRTUAL_ONLY, async () => {
  plugIn({ a: "Pads" });
  const first = await openMidi("Pads");
  await using second = await openMidi("Pads");
  mock.play([0xfa], undefined, "a");
  await first.close();
  mock.play([0xfc], undefined, "a");
  assertEquals([first, second].map((port) => hexOf(port.drain().messages)), ["FA", "FA FC"]);
});

Deno.test(
  "a Launchpad that comes back renumbered is not reopened on its DAW port, which appears first",
  VIRTUAL_ONLY,
  async () => {
    plugIn({ a: "LPX MIDI", b: "MIDIIN2 (LPX MIDI)" });
    await using port = await openMidi(midi.LAUNCHPAD_X.ports);
    mock.remove("a");
    mock.remove("b");
    mock.add("c", "2- LPX MIDI");
    await new Promise((resolve) => setTimeout(resolve, 10));
    mock.add("d", "MIDIIN2 (2- LPX MIDI)");
    await until(() => port.connected);
    assertEquals(port.input, "MIDIIN2 (2- LPX MIDI)");
  },
);

Deno.test("a clock that reaches a busy page in one burst has the device's times", VIRTUAL_ONLY, async () => {
  plugIn({ a: "Drums" });
  await using port = await openMidi("Drums");
  for (let tick = 0; tick < 48; tick++) mock.play([0xf8], 1000 + 25 * tick, "a");
  const { messages } = port.drain();
  assertEquals([messages[0].time, messages[40].time], [1, 2]);
  assertAlmostEquals(
    midi.getTempo(midi.stepMidiInput(midi.createMidiInput(), { messages, dt: 1.2 }).state)!,
    100,
    1e-9,
  );
});

Deno.test("a device with no output is played from, and sending to it is false", VIRTUAL_ONLY, async () => {
  plugIn({});
  mock.add("a", "Pedal", false);
  await using port = await openMidi("Pedal");
  mock.play([0xb0, 64, 127], undefined, "a");
  assertEquals([port.output, port.sysex, port.send(decode("FA")), port.connected], [undefined, false, false, true]);
  assertEquals(hexOf(port.drain().messages), "B0 40 7F");
});

Deno.test("a browser is handed each message with its time, but only if the caller asks", VIRTUAL_ONLY, async () => {
  plugIn({ a: "Synth" });
  await using port = await openMidi("Synth");
  const start = { type: "start", time: 0.25 } as const;
  port.send([start]);
  port.send([start], { delay: 0.0625 });
  port.send([start], { time: 0.125 });
  assertEquals([port.sysex, mock.log.map(({ time }) => time)], [true, [undefined, 312.5, 125]]);
});
