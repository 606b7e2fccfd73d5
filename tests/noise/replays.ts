import type { Replays } from "../_support/tables.ts";
import { cloudReplays } from "./clouds/replays.ts";
import { terrainReplays } from "./terrain/replays.ts";

export const replays: Replays = { ...cloudReplays, ...terrainReplays };
