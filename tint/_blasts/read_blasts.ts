import { fieldOf, readArray, readInteger, readNumber, readObject, readVersion } from "../../_internal/check.ts";
import { MOST_PROPS } from "../_limits.ts";
import type { Blasts } from "./types.ts";

/** The reader of a `Blasts` state: checks it, and returns it in today's format. */
export function readBlasts(action: string, state: Blasts): Blasts {
  readVersion(action, "state", state);
  readNumber(action, "state.time", state.time, 0);
  const damage = readArray(action, "state.damage", state.damage, MOST_PROPS);
  const fuses = readArray(action, "state.fuses", state.fuses, MOST_PROPS);
  let i = 0;
  const share = (): string => `state.damage[${i}]`, fuse = (): string => `state.fuses[${i}]`;
  const prop = fieldOf(fuse, "prop"), time = fieldOf(fuse, "time");
  for (i = 0; i < damage.length; i++) readNumber(action, share, damage[i], 0, 1);
  for (i = 0; i < fuses.length; i++) {
    readObject(action, fuse, fuses[i]);
    readInteger(action, prop, fuses[i].prop, 0, MOST_PROPS - 1);
    readNumber(action, time, fuses[i].time, 0);
  }
  return state;
}
