// The runs that give the same bits everywhere. This file loads none of the library, so it can be bundled and handed
// whichever copy of it is under test.

import { replays as dust } from "../dust/replays.ts";
import { replays as gravity } from "../gravity/replays.ts";
import { replays as noise } from "../noise/replays.ts";
import { fingerprint, type Replay } from "./tables.ts";

const REPLAYS = [dust, gravity, noise].flatMap((replays) => Object.entries(replays));

/** "name: hash" of each replay, as it must be. */
export const PINNED: string[] = REPLAYS.map(([name, { hash }]) => `${name}: ${hash}`);

/** The same, as this engine computes it. */
export function replayAll(kit: Parameters<Replay["run"]>[0]): string[] {
  return REPLAYS.map(([name, { run }]) => `${name}: ${fingerprint(run(kit))}`);
}
