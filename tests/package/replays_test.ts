import { assertEquals } from "@std/assert";
import * as kit from "../../mod.ts";
import { PINNED, replayAll } from "../_support/replays.ts";

/** The standard lets each engine round these its own way. */
const UNPORTABLE =
  "acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh";

Deno.test("gravity, noise, clouds, terrain and dust give the pinned bits, without the engine's own mathematics", () => {
  const originals = Object.getOwnPropertyDescriptors(Math);
  for (const name of UNPORTABLE.split(" ")) {
    Reflect.set(Math, name, () => {
      throw new Error(`Math.${name} differs between engines`);
    });
  }
  try {
    assertEquals(replayAll(kit), PINNED);
  } finally {
    Object.defineProperties(Math, originals);
  }
});
