import { assertEquals, assertThrows } from "@std/assert";
import * as midi from "../../midi/mod.ts";
import { createMidiInput, getAction, getActionDown, getActionUp, learnAction } from "../../midi/mod.ts";
import { play, step, throughJson } from "./_support.ts";

const profile = midi.MIDI_FIGHTER_3D;

function poll(state: midi.MidiInput, name: string) {
  return [getActionDown(state, name), getAction(state, name), getActionUp(state, name)];
}

Deno.test("an action answers to each kind of control", () => {
  const cases: [midi.MidiControl, string, string, number][] = [
    [{ type: "key", note: 60 }, "95 3C 7F", "85 3C 00", 1],
    [{ type: "knob", controller: 64, channel: 2 }, "B1 40 7F", "B1 40 00", 1],
    [{ type: "pitchBend" }, "E0 00 00", "E0 00 40", -1],
    [{ type: "channelPressure", channel: 1 }, "D0 7F", "D0 00", 1],
    [{ type: "pad", row: 1, column: 2 }, "92 3A 7F", "82 3A 7F", 1],
    [{ type: "button", name: "rightTop" }, "93 19 7F", "83 19 7F", 1],
  ];
  for (const [control, press, release, value] of cases) {
    const input = createMidiInput({ profile, actions: { fire: [control] } });
    assertEquals(poll(play(input, press), "fire"), [true, value, false]);
    assertEquals(poll(play(input, press, ""), "fire"), [false, value, false]);
    assertEquals(poll(play(input, press, release), "fire"), [false, 0, true]);
    assertEquals(poll(play(input, `${press} ${release}`), "fire"), [true, 0, true]);
  }
});

Deno.test("an action takes its strongest control, and a knob goes down once, at half of its travel", () => {
  const input = createMidiInput({ actions: { steer: [{ type: "knob", controller: 1 }, { type: "pitchBend" }] } });
  assertEquals(getAction(play(input, "B0 01 20 E0 00 20"), "steer"), -0.5);
  assertEquals(["3F", "40"].map((value) => getActionDown(play(input, `B0 01 ${value}`), "steer")), [false, true]);
  assertEquals(getActionDown(play(input, "B0 01 40", "B0 01 7F"), "steer"), false);
});

Deno.test("learning replaces the binding with the next key, which sets nothing off", () => {
  const actions = { jump: [{ type: "key", note: 60 }], duck: [{ type: "key", note: 38 }] } as const;
  const { state, events } = step(learnAction(createMidiInput({ actions }), "jump"), "80 3C 00 F8 99 26 64 89 26 00");
  const control = { type: "key", note: 38, channel: 10 } as const;
  assertEquals(events, [{ type: "learn", action: "jump", control }]);
  assertEquals([poll(state, "jump"), poll(state, "duck")], [[false, 0, false], [false, 0, false]]);
  assertEquals([state.actions.jump, state.learning], [[control], null]);

  const restored = createMidiInput({ actions: throughJson(state.actions) });
  assertEquals(["99 26 64", "90 3C 64"].map((hex) => getActionDown(play(restored, hex), "jump")), [true, false]);
});

Deno.test("learning passes over a jittering knob and a pad's echo, and takes a deliberate move", () => {
  const knobs = [{ controller: 16, mode: "relativeTo64" }, { controller: 8, mode: "paired" }] as const;
  const waiting = play(
    learnAction(play(createMidiInput({ profile, knobs }), "B0 07 40"), "throttle"),
    "B0 07 41 B0 07 3F B3 00 03 B3 24 7F E0 10 40 B0 28 7F",
  );
  assertEquals([waiting.learning?.action, getAction(waiting, "throttle")], ["throttle", 0]);
  const learnt = (...frames: string[]) => play(waiting, ...frames).actions.throttle;
  assertEquals(learnt("B0 07 47", "B0 07 4E"), [{ type: "knob", controller: 7, channel: 1 }]);
  assertEquals(learnt("B0 10 3F"), [{ type: "knob", controller: 16, channel: 1 }]);
  assertEquals(learnt("B0 08 40 B0 28 00"), [{ type: "knob", controller: 8, channel: 1 }]);
  assertEquals(learnt("E1 00 60"), [{ type: "pitchBend", channel: 2 }]);
  assertEquals(poll(play(waiting, "B0 40 7F"), "throttle"), [false, 1, false]);
});

Deno.test("letting go of the control that began the learning is no touch, but pressing it again is", () => {
  const cases: [press: string, release: string, midi.MidiControl][] = [
    ["B0 5B 7F", "B0 5B 00", { type: "knob", controller: 91, channel: 1 }],
    ["B0 14 7F", "B0 14 00", { type: "knob", controller: 20, channel: 1 }],
    ["B0 40 7F", "B0 40 30 B0 40 00", { type: "knob", controller: 64, channel: 1 }],
    ["D0 60", "D0 30 D0 00", { type: "channelPressure", channel: 1 }],
    ["E0 00 00", "E0 00 20 E0 00 40", { type: "pitchBend", channel: 1 }],
  ];
  for (const [press, release, control] of cases) {
    const held = play(createMidiInput({ profile: midi.LAUNCHPAD_X }), press);
    const waiting = play(learnAction(held, "jump"), release);
    assertEquals([waiting.actions.jump, play(waiting, press).actions.jump], [[], [control]]);
  }
  const turnedDown = play(learnAction(play(createMidiInput(), "B0 07 7F"), "jump"), "B0 07 78 B0 07 70");
  assertEquals(turnedDown.actions.jump, [{ type: "knob", controller: 7, channel: 1 }]);
});

Deno.test("learning can be called off, and then leaves the old binding", () => {
  const state = play(learnAction(learnAction(createMidiInput({ profile }), "leftTop"), null), "93 16 7F");
  assertEquals([state.actions, getActionDown(state, "leftTop")], [{}, true]);
});

Deno.test("an action may have any name, and an unknown one lists those there are", () => {
  const state = play(learnAction(createMidiInput(), "__proto__"), "90 3C 7F", "90 3C 7F");
  assertEquals(getAction(createMidiInput({ actions: throughJson(state.actions) }), "__proto__"), 0);
  assertEquals(getAction(state, "__proto__"), 1);
  assertThrows(() => getAction(state, "toString"), RangeError, 'one of "__proto__"');
  assertThrows(() => getAction(createMidiInput(), "jump"), RangeError, "none is defined");
  assertThrows(() => getAction(state, 1 as never), TypeError, "a string");
  assertThrows(() => learnAction(state, undefined as never), TypeError, "a string or null");
});

Deno.test("a binding to a pad or a button is checked against the profile", () => {
  const bind = (control: midi.MidiControl, options = {}) => () =>
    createMidiInput({ ...options, actions: { a: [control] } });
  assertThrows(bind({ type: "pad", row: 0, column: 0 }), TypeError, "profile option");
  assertThrows(bind({ type: "pad", row: 4, column: 0 }, { profile }), RangeError, "actions.a[0].row");
  assertThrows(bind({ type: "button", name: "top0" }, { profile }), RangeError, '"leftTop"');
});
