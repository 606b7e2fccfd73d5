import { assertEquals } from "@std/assert";
import * as midi from "../../midi/mod.ts";
import { createMidiInput, getAction, getActionDelta, learnAction } from "../../midi/mod.ts";
import { hex, play, playEvents, throughJson } from "./_support.ts";

const FRESH = createMidiInput();

const changes = (controller: number, values: number[]) => values.map((value) => `B0 ${hex(controller)} ${hex(value)}`);
const paired = (
  first: number,
  value: number,
) => [...changes(first, [value >> 7]), ...changes(first + 32, [value & 127])];
const ramp = (from: number, step: number, count: number) => Array.from({ length: count }, (_, i) => from + step * i);

/** What these messages bind, which must not depend on where the frames end. */
function learnt(messages: string[], start: midi.MidiInput<"program"> = FRESH): midi.MidiControl<"program"> | undefined {
  const bindings = [messages.length, 1, 2, 3].map((size) => {
    const frames = ramp(0, size, Math.ceil(messages.length / size)).map((i) => messages.slice(i, i + size).join(" "));
    const saveAndPlay = (state: typeof start, frame: string) => play(throughJson(state), frame);
    return [...frames, "", ""].reduce(saveAndPlay, learnAction(start, "a")).actions.a;
  });
  assertEquals(bindings, Array(4).fill(bindings[0]));
  return bindings[0][0];
}

const knob = (controller: number, mode?: midi.KnobEncoding): midi.MidiControl => ({
  type: "knob",
  controller,
  channel: 1,
  ...mode && { mode },
});

Deno.test("a parked fader is not learnt wherever it stands, until it is moved", () => {
  for (let at = 2; at < 126; at++) {
    const jitter = changes(7, [at, at - 1, at, at + 1, at, at - 1, at + 1, at - 1, at]);
    assertEquals(learnt(jitter), undefined, `at ${at}`);
    assertEquals(learnt([...jitter, ...changes(7, ramp(at, at < 64 ? 1 : -1, 15).slice(1))]), knob(7), `at ${at}`);
  }
  assertEquals(play(learnAction(FRESH, "a"), "B0 07 7F B0 07 7E").actions.a, []);
  const known = createMidiInput({ profile: midi.NANOKONTROL_2, knobs: [{ controller: 8, mode: "paired" }] });
  assertEquals(
    learnt([...changes(0, [127, 126]), ...[8300, 8290, 8330, 8310].flatMap((v) => paired(8, v))], known),
    undefined,
  );
});

Deno.test("a button that has not been heard before is learnt: at once if it sends 127, or else on its release", () => {
  assertEquals(learnt(changes(20, [127])), knob(20));
  assertEquals(learnt(changes(20, [127, 0, 127, 0, 127, 0])), knob(20));
  for (const [controller, on] of [[20, 100], [20, 40], [74, 127], [98, 127]]) {
    assertEquals(learnt(changes(controller, [on, 0])), knob(controller));
  }
});

Deno.test("an MPE key is learnt as its note on any channel, whatever it sends first", () => {
  const after = play(FRESH, "B1 4A 7F E1 00 40 91 30 40 81 30 00");
  for (const start of [FRESH, after, createMidiInput({ mpe: true })]) {
    for (const slide of ["00", "40", "7F"]) {
      assertEquals(learnt(["E1 10 40", `B1 4A ${slide}`, "D1 00", "91 3C 40", "B1 4A 10"], start), {
        type: "key",
        note: 60,
      });
    }
  }
  assertEquals(play(learnAction(FRESH, "a"), "D1 30 E1 00 60 91 3C 40").actions.a, [{
    type: "key",
    note: 60,
    channel: 2,
  }]);
  assertEquals(learnt(changes(74, ramp(40, 2, 10))), knob(74));
});

Deno.test("an endless encoder is recognised from a turn either way, and its binding alone restores it", () => {
  const cases: [number[], midi.KnobEncoding][] = [
    [[65, 65, 65], "relativeTo64"],
    [[63, 63, 63], "relativeTo64"],
    [[65, 66, 68, 66, 65, 65, 63, 63], "relativeTo64"],
    [[1, 1, 1], "twosComplement"],
    [[127, 127, 127], "twosComplement"],
    [[1, 1, 127, 127], "twosComplement"],
    [[126, 126, 126], "twosComplement"],
    [[1, 2, 6, 14, 9, 3, 1, 1, 1], "twosComplement"],
    [[1, 1, 65, 65], "signBit"],
    [[1, 1, 1, 1, 65], "signBit"],
    [[65, 65, 1, 1], "signBitReversed"],
    [[65, 65, 65, 65, 2], "signBitReversed"],
  ];
  for (const [values, mode] of cases) {
    for (const start of [FRESH, play(FRESH, "B0 10 01"), play(FRESH, "B0 10 41")]) {
      assertEquals(learnt(changes(16, values), start), knob(16, mode), `${values}`);
    }
  }
  const { actions } = play(learnAction(FRESH, "zoom"), ...changes(16, [1, 1, 1]));
  const state = play(createMidiInput({ actions: throughJson(actions) }), "B0 10 05 B0 10 7E");
  assertEquals([getActionDelta(state, "zoom"), getAction(state, "zoom")], [3, 3 / 127]);
});

Deno.test("a guess at an encoder's mode is put right by the first turn back, even in a later run", () => {
  const input = createMidiInput({
    extras: ["rebind"],
    actions: { zoom: [knob(16, "twosComplement"), knob(17, "twosComplement")] },
  });
  const { state, events } = playEvents(input, "B0 10 42");
  assertEquals([events[0], getActionDelta(state, "zoom")], [{
    type: "rebind",
    action: "zoom",
    control: knob(16, "signBit"),
  }, -2]);
  assertEquals(state.actions.zoom, [knob(16, "signBit"), knob(17, "twosComplement")]);
});

Deno.test("a wait ends in one learn event, and a correction is reported only if asked for", () => {
  const cases: [string[], midi.MidiControl, midi.MidiControl][] = [
    [changes(16, [127, 127, 127, 127]), knob(16), knob(16, "twosComplement")],
    [changes(16, [1, 1, 1, 1, 65]), knob(16, "twosComplement"), knob(16, "signBit")],
  ];
  for (const [frames, first, last] of cases) {
    const learn = { type: "learn", action: "a", control: first } as const;
    for (const extras of [[], ["rebind"]] as const) {
      const { state, events } = playEvents(learnAction(createMidiInput({ extras }), "a"), ...frames);
      assertEquals([state.actions.a, events.filter(({ type }) => type !== "turn")], [
        [last],
        [learn, ...extras.map((type) => ({ type, action: "a", control: last }))],
      ]);
    }
  }
});

Deno.test("a second action on a learnt encoder gets its mode too, and a button stays a button later on", () => {
  const zooming = play(learnAction(FRESH, "zoom"), ...changes(16, [65, 65, 65]));
  assertEquals(learnt(["B0 10 41"], zooming), knob(16, "relativeTo64"));
  const bound = play(learnAction(FRESH, "a"), "B0 14 7F", ...Array(130).fill(""), ...changes(20, [127, 127, 127]));
  assertEquals([bound.actions.a, bound.trails], [[knob(20)], {}]);
});

Deno.test("a knob of 14 bits is learnt whole, however it sends its halves", () => {
  const whole = knob(1, "paired");
  assertEquals(learnt(ramp(8000, 200, 12).flatMap((value) => paired(1, value))), whole);
  assertEquals(learnt(ramp(8300, -20, 9).flatMap((value) => paired(1, value))), whole);
  assertEquals(
    learnt(ramp(100, 3000, 4).flatMap((value) => paired(1, value)), play(FRESH, "B0 01 7F B0 21 00")),
    whole,
  );
  // This one leaves out a high half that has not changed, and starts with low halves.
  const thrifty = ramp(8200, 20, 30).flatMap((value) =>
    paired(1, value).slice(value % 128 < 20 && value > 8200 ? 0 : 1)
  );
  assertEquals(learnt(thrifty), whole);
  assertEquals(
    learnt([8300, 8340, 8290, 8330, 8310, 8322, 8280, 8345, 8300].flatMap((value) => paired(1, value))),
    undefined,
  );

  const state = play(learnAction(FRESH, "a"), ...ramp(8000, 200, 12).map((value) => paired(1, value).join(" ")));
  assertEquals([getAction(state, "a"), getActionDelta(state, "a"), midi.getKnobsSeen(state)], [10200 / 16383, 200, [
    1,
  ]]);
  assertEquals(midi.getKnob(play(learnAction(state, "a"), "90 3C 7F", "B0 01 7F"), 1), 1);
});

Deno.test("an NRPN knob is learnt as its parameter, with 7 bits, 14 bits, a small range or steps", () => {
  const select = ["B0 63 02", "B0 62 2C"], parameter = { ...knob(6), parameter: 300 };
  const withNull = (value: number) => [...select, ...paired(6, value), "B0 65 7F", "B0 64 7F"];
  assertEquals(learnt(ramp(8000, 300, 8).flatMap(withNull)), parameter);
  assertEquals(learnt([...select, ...ramp(9000, -300, 8).flatMap((value) => paired(6, value))]), parameter);
  assertEquals(learnt(ramp(60, 1, 14).flatMap((value) => [...select, ...changes(6, [value])])), parameter);
  assertEquals(learnt(ramp(60, 1, 9).flatMap(withNull)), parameter);
  assertEquals(learnt([...select, "B0 60 00"]), parameter);
  assertEquals(learnt([8300, 8310, 8290, 8300].flatMap(withNull)), undefined);
  assertEquals(getAction(play(createMidiInput({ actions: { a: [parameter] } }), withNull(16383).join(" ")), "a"), 1);
});

Deno.test("what a device sends to set itself up is not learnt, and a program only if asked for", () => {
  const setUp = ["B0 65 00", "B0 64 06", "B0 06 0F", "B1 65 00", "B1 64 00", "B1 06 30", "B1 65 7F", "B1 64 7F"];
  const patch = ["B0 00 79", "B0 20 00", "C0 05"];
  assertEquals(learnt([...setUp, ...patch]), undefined);
  assertEquals(learnt([...setUp, ...patch], createMidiInput({ extras: ["program"] })), {
    type: "program",
    program: 5,
    channel: 1,
  });
});

Deno.test("a profile's controls are learnt as what it says they are", () => {
  const push = createMidiInput({ profile: midi.PUSH_2 }), nano = createMidiInput({ profile: midi.NANOKONTROL_2 });
  assertEquals(learnt(["90 00 7F", "B0 47 7F"], push), knob(71));
  assertEquals(learnt(["B0 00 40", "B0 20 7F"], nano), knob(32));
  assertEquals(learnt(["B0 62 7F"], createMidiInput({ profile: midi.LAUNCHPAD_X })), knob(98));
  assertEquals(learnt(changes(99, ramp(10, 2, 10))), knob(99));
});
