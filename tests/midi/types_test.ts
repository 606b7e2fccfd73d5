// A program that asks for no extras sees the events and controls of version 0.1.0. `deno check` enforces most of this.

import { assertEquals, assertThrows } from "@std/assert";
import * as midi from "../../midi/mod.ts";
import type { MidiConnection } from "../../midi/port_types.ts";
import { decode, DT } from "./_support.ts";

function describeControl(control: midi.MidiControl): string {
  switch (control.type) {
    case "key":
      return midi.noteToName(control.note);
    case "knob":
      return `knob ${control.controller}`;
    case "pad":
      return `pad ${control.row} ${control.column}`;
    case "button":
      return control.name;
    case "pitchBend":
    case "channelPressure":
      return control.type;
  }
}

function describeEvent(event: midi.MidiInputEvent): string {
  if (event.type === "learn") return describeControl(event.control);
  if (event.type === "bank" || event.type === "flip") return event.type;
  return `${event.type} ${event.type === "turn" ? event.controller : event.note}`;
}

Deno.test("without extras, a switch over the events and controls of 0.1.0 is exhaustive, and meets no other", () => {
  const saved: ReturnType<typeof midi.createMidiInput> = midi.createMidiInput({ actions: JSON.parse("{}") });
  const messages = decode("FA F8 C0 05 B0 63 02 B0 62 2C B0 60 00 90 3C 7F");
  const stepped: ReturnType<typeof midi.stepMidiInput> = midi.stepMidiInput(midi.learnAction(saved, "a"), {
    messages,
    dt: DT,
  });
  assertEquals(stepped.events.map(describeEvent), ["turn 99", "turn 98", "knob 6", "turn 96", "press 60"]);
  assertEquals(stepped.state.actions.a.map(describeControl), ["knob 6"]);
});

Deno.test("a state's type says which extras its events have, and every getter takes it", () => {
  const input: midi.MidiInput<"beat"> = midi.createMidiInput({ extras: ["beat"] });
  const { state, events } = midi.stepMidiInput(input, { messages: decode("FA F8 90 3C 7F"), dt: DT });
  assertEquals(events.map((event) => event.type === "beat" ? event.beat : describeEvent(event)), [0, "press 60"]);
  // @ts-expect-error: it would hide the beats from whoever steps it.
  const plain: midi.MidiInput = state;
  assertEquals([midi.getKey(state, 60), midi.getKey(plain, 60)], [1, 1]);
});

Deno.test("a binding to a parameter is refused with another controller than data entry, or with a mode", () => {
  const bind = (control: midi.MidiControl) => () => midi.createMidiInput({ actions: { a: [control] } });
  assertThrows(bind({ type: "knob", controller: 7, parameter: 1 }), RangeError, "actions.a[0].controller");
  assertThrows(bind({ type: "knob", controller: 6, parameter: 1, mode: "paired" }), RangeError, "actions.a[0].mode");
});

Deno.test("a stand-in for a connection needs no sysex field, and its lights then use SysEx", () => {
  const standIn: Omit<MidiConnection, "drain" | "send" | "close" | symbol> = {
    input: "a",
    output: "a",
    connected: true,
  };
  const lights = midi.createPadLights(midi.LAUNCHPAD_X, { sysex: standIn.sysex });
  assertEquals(midi.diffPadLights(lights, []).messages[0].type, "sysex");
});
