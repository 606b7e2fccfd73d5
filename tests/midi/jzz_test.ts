import { assert, assertEquals, assertRejects, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { createVirtualMidiDevice, listMidiPorts, openMidi } from "../../midi/jzz.ts";
import * as midi from "../../midi/mod.ts";
import { anyMessage, decode, DT, hexOf, SEEDED, VIRTUAL_ONLY } from "./_support.ts";

Deno.test("without --allow-ffi, the errors name the flag", VIRTUAL_ONLY, async () => {
  await assertRejects(() => listMidiPorts(), Error, "Cannot list MIDI ports: real ports need Deno's --allow-ffi flag");
  await assertRejects(
    () => openMidi("Fighter"),
    RangeError,
    "(inputs: none; outputs: none), and real ports need Deno's --allow-ffi",
  );
});

Deno.test("openMidi() picks by exact name, then by part, by RegExp and from a list", VIRTUAL_ONLY, async () => {
  await using _long = await createVirtualMidiDevice("Pads Pro");
  await using _short = await createVirtualMidiDevice("Pads");
  await using _digit = await createVirtualMidiDevice("0");
  const sticky = /Pro$/g;
  const cases = [["Pads", "Pads"], ["pads p", "Pads Pro"], [sticky, "Pads Pro"], [sticky, "Pads Pro"], [[
    "Keys",
    /^0/,
    "Pads",
  ], "0"]] as const;
  for (const [pattern, name] of cases) {
    await using port = await openMidi(pattern);
    assertEquals([port.input, port.output, port.connected], [name, name, true]);
  }
  await using port = await openMidi("0");
  port.send(decode("FA"));
  assertEquals([hexOf(_long.drain().messages), hexOf(_digit.drain().messages)], ["", "FA"]);
  await assertRejects(
    () => openMidi([/keys/i, "Drums"]),
    RangeError,
    'no port matches /keys/i or "Drums" (inputs: "Pads Pro", "Pads", "0"; outputs: "Pads Pro"',
  );
});

Deno.test("each profile opens its device's right port on every system, in either order", VIRTUAL_ONLY, async () => {
  // The wrong port and the right one, as Ableton's manual, DrivenByMoss, launchpad.py and padbound name them.
  const cases: [midi.ControllerProfile, string, string][] = [
    [midi.LAUNCHPAD_X, "LPX MIDI", "MIDIIN2 (LPX MIDI)"],
    [midi.LAUNCHPAD_X, "2- LPX MIDI", "MIDIIN2 (2- LPX MIDI)"],
    [midi.LAUNCHPAD_X, "Launchpad X MIDI 1", "Launchpad X MIDI 2"],
    [midi.LAUNCHPAD_X, "Launchpad X LPX DAW Out", "Launchpad X LPX MIDI Out"],
    [midi.LAUNCHPAD_MINI_MK3, "3- LPMiniMK3 MIDI", "MIDIOUT2 (3- LPMiniMK3 MIDI)"],
    [midi.LAUNCHPAD_MINI_MK3, "Launchpad Mini MK3 LPMiniMK3 DA", "Launchpad Mini MK3 LPMiniMK3 MI"],
    [midi.LAUNCHPAD_MINI_MK3, "Launchpad Mini MK3 MIDI 1", "Launchpad Mini MK3 MIDI 2"],
    [midi.APC_MINI_MK2, "MIDIIN2 (APC mini mk2)", "APC mini mk2"],
    [midi.APC_MINI_MK2, "MIDIIN2 (2- APC mini mk2)", "2- APC mini mk2"],
    [midi.APC_MINI_MK2, "APC mini mk2 Notes", "APC mini mk2 Control"],
    [midi.PUSH_2, "Ableton Push 2", "MIDIIN2 (Ableton Push 2)"],
    [midi.PUSH_2, "2- Ableton Push 2", "MIDIIN2 (2- Ableton Push 2)"],
    [midi.PUSH_2, "Ableton Push 2 Live Port", "Ableton Push 2 User Port"],
    [midi.PUSH_2, "Ableton Push 2 21:0", "Ableton Push 2 21:1"],
    [midi.PUSH_2, "Ableton Push 2 MIDI 1", "Ableton Push 2 MIDI 2"],
  ];
  for (const [profile, wrong, right] of cases) {
    for (const names of [[wrong, right], [right, wrong]]) {
      await using _first = await createVirtualMidiDevice(names[0]);
      await using _second = await createVirtualMidiDevice(names[1]);
      await using port = await openMidi(profile.ports);
      assertEquals([port.input, port.output, midi.findControllerProfile(names)], [right, right, profile]);
    }
  }
});

Deno.test("any messages cross JZZ both ways unchanged, as plain data with their time", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Pads");
  await using port = await openMidi("Pads");
  await fc.assert(
    fc.property(fc.array(anyMessage), (messages) => {
      for (const [from, to] of [[device, port], [port, device]]) {
        const before = performance.now() / 1000;
        assert(from.send(messages));
        const received = structuredClone(to.drain().messages);
        assert(received.every(({ time }) => time >= before && time <= performance.now() / 1000));
        assertEquals<unknown>(received.map(({ time: _, ...message }) => message), messages);
        assertEquals(from.drain().messages, []);
      }
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

Deno.test("send() sends nothing if one message is invalid", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Pads");
  await using port = await openMidi("Pads");
  const messages: midi.MidiMessage[] = [{ type: "start" }, { type: "noteOn", channel: 1, note: 60, velocity: 200 }];
  assertThrows(() => port.send(messages), RangeError, "messages[1].velocity");
  assertEquals([device.drain().messages, port.connected], [[], true]);
});

Deno.test("a full queue keeps the newest, counts the rest, and leaves no note stuck", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Pads");
  await using port = await openMidi("Pads", { queueSize: 3 });
  device.send(decode("90 3C 7F 91 3D 7F 92 3E 7F"));
  assertEquals(port.drain().dropped, 0);
  device.send(decode("80 3C 00 90 40 7F 80 40 00 B1 7B 00 C0 01 C0 02 C0 03"));
  const { messages, dropped } = port.drain();
  assertEquals([hexOf(messages), dropped], ["80 3C 00 80 40 00 B1 7B 00 C0 01 C0 02 C0 03", 1]);
  assertEquals(port.drain(), { messages: [], dropped: 0, replugged: false });
});

Deno.test(
  "however short the queue, each control ends where it would have, and no key sticks",
  VIRTUAL_ONLY,
  async () => {
    await using device = await createVirtualMidiDevice("Pads");
    await using short = await openMidi("Pads", { queueSize: 2 });
    await using long = await openMidi("Pads");
    const traffic = fc.constantFrom(
      ...[
        "90 3C 7F",
        "80 3C 00",
        "B0 5B 7F",
        "B0 5B 00",
        "B0 07 10",
        "B0 07 20",
        "E0 00 00",
        "E0 00 40",
        "D0 7F",
        "D0 00",
      ],
      ...["A0 3C 7F", "A0 3C 00", "B0 79 00", "B0 7B 00", "F8", "FF"],
    );
    const read = (state: midi.MidiInput) => [
      ...[91, 7].map((controller) => midi.getKnob(state, controller)),
      ...[midi.getPitchBend(state), midi.getChannelPressure(state), midi.getKeyPressure(state, 60)],
    ];
    await fc.assert(
      fc.property(fc.array(fc.array(traffic, { maxLength: 20, size: "max" })), (frames) => {
        let states = [short, long].map(() => midi.createMidiInput({ profile: midi.LAUNCHPAD_X }));
        for (const frame of frames) {
          device.send(decode(frame.join(" ")));
          states = [short, long].map((port, i) => {
            const { messages, dropped } = port.drain();
            assertEquals(messages.length + dropped, frame.length);
            return midi.stepMidiInput(states[i], { messages, dt: DT }).state;
          });
          assertEquals(read(states[0]), read(states[1]));
          assert(midi.getKey(states[0], 60) <= midi.getKey(states[1], 60));
        }
      }),
      { ...SEEDED, numRuns: 50 },
    );
  },
);

Deno.test("a SysEx that is too long to keep is counted as dropped", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Pads");
  await using port = await openMidi("Pads");
  device.send([{ type: "sysex", data: Array(65537).fill(1) }, { type: "start" }]);
  const { messages, dropped } = port.drain();
  assertEquals([hexOf(messages), dropped, port.drain().dropped], ["FA", 1, 0]);
});

Deno.test("an unplug puts held keys up for one frame, levels the tilt, and refuses sends", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Midi Fighter 3D");
  await using port = await openMidi(midi.MIDI_FIGHTER_3D.ports);
  let input = midi.createMidiInput({ profile: midi.MIDI_FIGHTER_3D });
  const frame = () => input = midi.stepMidiInput(input, { messages: port.drain().messages, dt: DT }).state;
  device.send(decode("92 24 7F 92 25 7F 82 25 7F B3 02 7F"));
  assertEquals([midi.getKey(frame(), 36), midi.getTilt(input).x], [1, 1]);

  await device.unplug();
  assertEquals([port.connected, port.send(decode("FA")), device.send(decode("92 24 7F"))], [false, false, false]);
  assertEquals([midi.getKeyUp(frame(), 36), midi.getKeyUp(input, 37), midi.getKey(input, 36)], [true, false, 0]);
  assertEquals([midi.getTilt(input).x, midi.getKeyUp(frame(), 36), device.drain().messages], [0, false, []]);
});

Deno.test("a replug reopens both ports, once each, and is reported once", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Pads");
  await using port = await openMidi("Pads");
  for (const isQuick of [false, true]) {
    device.send(decode("90 3C 7F"));
    const unplugging = device.unplug();
    if (!isQuick) await unplugging;
    await Promise.all([unplugging, device.plug(), device.plug()]);
    device.send(decode("FA"));
    port.send(decode("FC"));
    const { messages, replugged } = port.drain();
    assertEquals([hexOf(messages), replugged, port.drain().replugged], ["90 3C 7F 80 3C 00 FA", true, false]);
    assertEquals(hexOf(device.drain().messages), "FC");
  }
});

Deno.test(
  "a connection follows its device to a new name, but not to another that was there",
  VIRTUAL_ONLY,
  async () => {
    await using first = await createVirtualMidiDevice("Pads A");
    await using _other = await createVirtualMidiDevice("Pads B");
    await using port = await openMidi("Pads");
    await first.unplug();
    assertEquals(port.connected, false);
    await using _renamed = await createVirtualMidiDevice("2- Pads A");
    assertEquals([port.connected, port.input], [true, "2- Pads A"]);
  },
);

Deno.test("removing one virtual device leaves the others, and their connections", VIRTUAL_ONLY, async () => {
  const devices = await Promise.all(["A", "B", "C", "D"].map(createVirtualMidiDevice));
  await using port = await openMidi("C");
  await devices[1].close();
  assertEquals([await listMidiPorts(), port.connected], [{ inputs: ["A", "C", "D"], outputs: ["A", "C", "D"] }, true]);
  await Promise.all(devices.map((device) => device.close()));
});

Deno.test("two connections share a device, each on the side that it asked for", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Pads");
  await using listener = await openMidi("Pads", { only: "input" });
  await using lighter = await openMidi("Pads", { only: "output" });
  await device.unplug();
  await device.plug();
  device.send(decode("FA"));
  assertEquals([hexOf(listener.drain().messages), listener.output, lighter.drain().messages], ["FA", undefined, []]);
  assertEquals([lighter.send(decode("FC")), hexOf(device.drain().messages)], [true, "FC"]);
  assertThrows(() => listener.send([]), Error, "no output port");
});

Deno.test("closing releases held notes, can be repeated, and is final", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Pads");
  const port = await openMidi("Pads");
  device.send(decode("90 3C 7F 91 3C 7F FF 92 3C 7F 93 3C 7F B3 7B 00"));
  port.drain();
  await Promise.all([port.close(), port.close(), port[Symbol.asyncDispose]()]);
  await device.unplug();
  await device.plug();
  device.send(decode("FA"));
  assertEquals([hexOf(port.drain().messages), port.connected], ["82 3C 00 B3 79 00", false]);
  assertThrows(() => port.send([]), Error, "closed");
  await device.close();
  assertThrows(() => device.send([]), Error, "closed");
  await assertRejects(() => device.plug(), Error, "closed");
});

Deno.test("the adapter refuses bad arguments by name", VIRTUAL_ONLY, async () => {
  await assertRejects(() => openMidi(1 as never), TypeError, "a string, a RegExp or a list of them");
  await assertRejects(() => openMidi([]), RangeError, "at least one name");
  await assertRejects(() => openMidi("x", { queueSize: 1e9 }), RangeError, "queueSize");
  await assertRejects(() => openMidi("x", { only: "both" as never }), RangeError, '"input", "output"');
  await assertRejects(() => createVirtualMidiDevice(""), RangeError, "name");
  await assertRejects(() => createVirtualMidiDevice(null as never), TypeError, "name");
  await using _device = await createVirtualMidiDevice("Pads");
  await assertRejects(() => createVirtualMidiDevice("Pads"), RangeError, 'already a port named "Pads"');
});
