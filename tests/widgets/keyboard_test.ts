import { assertEquals, assertThrows } from "@std/assert";
import * as w from "../../widgets/mod.ts";
import { finger, type Frame, MM, play, type Played, ray, times, valuesOf } from "./play.ts";

function over({ items }: w.Keyboard, key: string, depth: number, id = "a", dx = 0): w.FingerPointer {
  const { x, y } = items.find((item) => item.id === key)!.pose.position;
  return finger(depth, x / MM + dx, y / MM, id);
}

function type(keyboard: w.Keyboard, ...keys: string[]): Played<w.Keyboard> {
  return play(
    w.stepKeyboard,
    keyboard,
    keys.flatMap((key) => [-20, 15, -20].map((depth) => over(keyboard, key, depth))),
  );
}

function keysOf({ events }: Played<unknown>): string[] {
  return events.flatMap((event) => event.type === "change" ? [] : `${event.key} ${event.type}`);
}

const keyboard = w.createKeyboard();

Deno.test("stepKeyboard() types, with Shift for one key or locked, and only reports Enter", () => {
  assertEquals(
    type(keyboard, "Shift", ..."hi", "Space", "Shift", "Shift", ..."a1", "Shift", "1").state.value,
    "Hi A!1",
  );
  assertEquals(type(keyboard, "a", "Enter").events, [
    { type: "press", pointer: "a", key: "a" },
    { type: "change", value: "a" },
    { type: "release", pointer: "a", key: "a" },
    { type: "press", pointer: "a", key: "Enter" },
    { type: "release", pointer: "a", key: "Enter" },
  ]);
});

Deno.test("stepKeyboard() edits at the caret, a whole character at a time, and stops at both ends", () => {
  const rows = [["x", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End", "🙂", {
    key: "Enter",
    text: "\n",
  }]];
  const editor = w.createKeyboard({ rows, value: "e\u0301👩‍🚀b" });
  assertEquals(valuesOf(type(editor, "ArrowLeft", "Backspace", "x", "Home", "ArrowLeft", "Backspace", "Delete")), [
    "e\u0301b",
    "e\u0301xb",
    "xb",
  ]);
  assertEquals(valuesOf(type(editor, "Home", "ArrowRight", "🙂", "End", "ArrowRight", "Delete", "Enter")), [
    "e\u0301🙂👩‍🚀b",
    "e\u0301🙂👩‍🚀b\n",
  ]);
});

Deno.test("stepKeyboard() stops at maxLength, and types on after a text that is set", () => {
  const short = w.setWidgetValue(w.createKeyboard({ maxLength: 3 }), "a");
  assertEquals(valuesOf(type(short, ..."bcd")), ["ab", "abc"]);
});

Deno.test("stepKeyboard() repeats a held Backspace after half a second at any frame rate, and no letter", () => {
  const full = w.setWidgetValue(keyboard, "0123456789");
  for (const count of [2, 70]) {
    const hold = (
      key: string,
    ): Frame[] => [
      over(full, key, -20),
      over(full, key, 15),
      ...times(count, () => ({ pointers: [over(full, key, 15)], dt: 0.7 / count })),
    ];
    assertEquals(
      play(w.stepKeyboard, full, [...hold("Backspace"), { pointers: [over(full, "Backspace", -20)], dt: 1 }]).state
        .value,
      "012345",
    );
    assertEquals(play(w.stepKeyboard, full, hold("a")).state.value, "0123456789a");
  }
});

Deno.test("stepKeyboard() gives a wide fingertip one key, even at its edge, and none that it then slides onto", () => {
  const frames = [[-30, 13], [15, 13], [15, 17], [15, 32], [25, 32], [-30, 32]];
  const played = play(
    w.stepKeyboard,
    keyboard,
    frames.map(([depth, dx]) => ({ ...over(keyboard, "g", depth, "a", dx), radius: 0.012 })),
  );
  assertEquals([keysOf(played), played.state.value], [["g press", "g cancel"], "g"]);
});

Deno.test("stepKeyboard() ignores the fingers that dip beside the one that types, but not the other hand", () => {
  const dip = (hand: string) =>
    [-20, 5, 25, -20].map((
      depth,
    ) => [{ ...over(keyboard, "k", depth - 6, "middle"), hand }, { ...over(keyboard, "j", depth), hand: "right" }]);
  assertEquals(play(w.stepKeyboard, keyboard, dip("right")).state.value, "j");
  assertEquals(play(w.stepKeyboard, keyboard, dip("left")).state.value, "jk");
});

const NOTES = ["C4", "D4", "E4", "F4", "G4"], piano = w.createKeyboard({ rows: [NOTES], keyHeight: 0.1, slide: true });

Deno.test("A finger or a ray that slides over a piano plays each key once and in order, at any speed", () => {
  const scale = NOTES.flatMap((note) => [`${note} press`, `${note} release`]);
  for (const count of [1, 3, 200]) {
    for (const pointer of [(down: boolean, x: number) => finger(down ? 15 : -20, x), ray]) {
      const path = times(count + 1, (i) => pointer(true, -64 + 128 * i / count));
      const played = play(w.stepKeyboard, piano, [pointer(false, -64), ...path, pointer(false, 64)]);
      assertEquals([keysOf(played), played.state.value], [scale, ""]);
    }
  }
});

Deno.test("A piano does not rattle under a finger between two keys, nor play for one from behind or the side", () => {
  const trembling = [finger(-20), finger(15), ...times(40, (i) => finger(15, i % 2 ? 14 : 18.5))];
  assertEquals(keysOf(play(w.stepKeyboard, piano, trembling)), ["E4 press"]);
  assertEquals(play(w.stepKeyboard, piano, [finger(15, -200), finger(15), finger(40, 30), finger(15, 30)]).log, []);
});

Deno.test("A piano takes a chord from one hand", () => {
  const chord = [-20, 15].map((depth) =>
    ["C4", "E4", "G4"].map((note) => ({ ...over(piano, note, depth, note), hand: "right" }))
  );
  assertEquals(keysOf(play(w.stepKeyboard, piano, chord)), ["C4 press", "E4 press", "G4 press"]);
});

Deno.test("createKeyboard() refuses two keys of one name, and no keys at all", () => {
  assertThrows(
    () => w.createKeyboard({ rows: [["a"], ["a"]] }),
    RangeError,
    `each key's name must be unique, received "a"`,
  );
  assertThrows(() => w.createKeyboard({ rows: [[{ width: 2 }]] }), RangeError, "the number of keys must be at least 1");
});
