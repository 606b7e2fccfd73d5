import { assertEquals, assertThrows } from "@std/assert";
import {
  createFighter,
  getPadGlow,
  type Hands,
  lightFighter,
  playFighter,
} from "../../examples/scenes/midi/fighter.ts";
import { hitFighter } from "../../examples/scenes/midi/fighter_layout.ts";
import { openSong, playSong } from "../../examples/scenes/midi/song.ts";
import { addTaps, joinHands } from "../../examples/scenes/midi/taps.ts";
import * as midi from "../../midi/mod.ts";
import { fileOf } from "./_files.ts";
import { bytesOf, DT, hexOf, step } from "./_support.ts";

/** The bytes of each frame in which the hands do these things. */
function bytesFrom(...frames: Hands[]): string[] {
  let fighter = createFighter();
  return frames.map((hands) => {
    const played = playFighter(fighter, hands, DT);
    fighter = played.fighter;
    return hexOf(midi.decodeMidi(midi.createMidiDecoder(), played.bytes).messages);
  });
}

Deno.test("the virtual Midi Fighter sends what the real one does", () => {
  const pad = { held: [{ row: 1, column: 2 }] };
  assertEquals(bytesFrom(pad, pad, { held: [{ button: "bank1" }] }, pad), [
    "92 2A 7F B3 2A 7F",
    "",
    "82 2A 7F B3 2A 00 93 01 7F",
    "83 01 7F 92 3A 7F B3 3A 7F",
  ]);
});

Deno.test("the virtual Midi Fighter is lit by bytes, and velocity 0 is not dark", () => {
  const glowAfter = (hex: string) =>
    getPadGlow(lightFighter(createFighter(), Uint8Array.from(bytesOf(hex))), { row: 0, column: 0 });
  const black = { r: 0, g: 0, b: 0 }, white = { r: 1, g: 1, b: 1 };
  assertEquals(["92 24 79", "92 24 06", "92 24 79 93 24 12", "92 34 79 93 01 7F"].map(glowAfter), [
    white,
    black,
    black,
    white,
  ]);
  assertEquals(glowAfter("92 24 00").b > 0, true);
  // Velocity 61 is green, 67 a dim green, and 37 yellow.
  const [green, dim, yellow] = ["92 24 3D", "92 24 43", "92 24 25"].map(glowAfter);
  assertEquals([green.g > 2 * green.r, dim.g > 2 * dim.r, dim.g < green.g / 2, yellow.r > 0.8 && yellow.g > 0.8], [
    true,
    true,
    true,
    true,
  ]);
});

Deno.test("a point on the drawn device presses a pad or a button, or tips it far enough to flip", () => {
  const rect = { x: 100, y: 0, width: 400, height: 200 };
  assertEquals(hitFighter(rect, { x: 245, y: 160 }), { held: [{ row: 0, column: 0 }] });
  assertEquals(hitFighter(rect, { x: 355, y: 21 }), { held: [{ button: "bank3" }] });
  assertEquals(hitFighter(rect, { x: 204, y: 68 }), { held: [{ button: "leftTop" }] });
  assertEquals(hitFighter(rect, { x: 150, y: 100 }), undefined);
  const bytes = bytesFrom(...Array(12).fill(hitFighter(rect, { x: 300, y: 186 }))).join(" ");
  const { events } = step(midi.createMidiInput({ profile: midi.MIDI_FIGHTER_3D }), bytes, 12 * DT);
  assertEquals(events.flatMap((event) => event.type === "flip" ? event.direction : []), [{ x: 0, y: 0, z: 1 }]);
});

Deno.test("a user's song skips its opening silence, and taps pads from its lowest note up", () => {
  const open = (track: string) => openSong({ name: "song.mid", bytes: Uint8Array.from(fileOf(0, track)) });
  const { struck } = playSong(open("8F 00 90 3C 7F 00 30 7F 00 91 30 7F 60 90 40 7F 00 50 7F 60 FF 2F 00"), 0.6, 1);
  const taps = addTaps([], struck, 0);
  assertEquals(bytesFrom(joinHands({ held: [{ row: 0, column: 3 }] }, taps)), ["92 27 7F B3 27 7F 92 2C 7F B3 2C 7F"]);
  assertEquals(addTaps(taps, [], 0.2), []);
  assertThrows(() => open("00 FF 2F 00"), RangeError, "song.mid: it has no notes");
});
