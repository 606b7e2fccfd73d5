// JZZ's native engine, over a mock of its addon. A process has one engine, so this has a file of its own.

import { assertEquals } from "@std/assert";
import { createRequire } from "node:module";
import { openMidi } from "../../midi/jzz.ts";
import { granted } from "../_support/permissions.ts";
import { decode, hexOf, SANITIZED, until } from "./_support.ts";

function mockAddon() {
  const device = { count: 1, open: 0, sent: [] as number[][], play(_time: number, _bytes: number[]) {} };
  const info = (index: number) => index < device.count ? ["Pads", "", ""] : [];
  const open = (name: string) => (device.open++, name), close = () => device.open--;
  function MIDI() {
    return {
      MidiInOpen: (name: string, play: typeof device.play) => (device.play = play, open(name)),
      MidiOutOpen: open,
      MidiInClose: close,
      MidiOutClose: close,
      MidiOutRaw: (bytes: number[]) => device.sent.push(bytes),
    };
  }
  const { cache } = createRequire(import.meta.url);
  const require = createRequire(Object.keys(cache).find((path) => path.endsWith("JZZ.js"))!);
  cache[require.resolve("jazz-midi")] = {
    loaded: true,
    exports: { MidiInInfo: info, MidiOutInfo: info, MIDI },
  } as never;
  return device;
}

const device = granted("read") ? mockAddon() : undefined!;

Deno.test("on the native engine, a dead port is closed and sent nothing, and polling ends with the connection", {
  ...SANITIZED,
  ignore: !granted("read"),
}, async () => {
  await using port = await openMidi("Pads");
  device.play(0, [0x90, 60, 127]);
  device.count = 0;
  await until(() => !port.connected);
  assertEquals([port.send(decode("FA")), device.open, hexOf(port.drain().messages)], [false, 0, "90 3C 7F 80 3C 00"]);

  device.count = 1;
  await until(() => port.connected);
  device.play(0, [0xfb]);
  const { messages, replugged } = port.drain();
  assertEquals([hexOf(messages), replugged, port.send(decode("FC")), device.sent], ["FB", true, true, [[0xfc]]]);
  await port.close();
  assertEquals(device.open, 0);
});

Deno.test("on the native engine, when one of two devices of a name goes, notes are released and it is opened afresh", {
  ...SANITIZED,
  ignore: !granted("read"),
}, async () => {
  device.count = 2;
  await using port = await openMidi("Pads");
  device.play(0, [0x90, 60, 127]);
  port.drain();
  device.play = () => {};
  const deaf = device.play;
  device.count = 1;
  await until(() => device.play !== deaf && port.connected);
  device.play(0, [0xfb]);
  const { messages, replugged } = port.drain();
  assertEquals([hexOf(messages), replugged], ["80 3C 00 FB", true]);
});
