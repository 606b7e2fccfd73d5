import type { Replays } from "../../_support/tables.ts";

export const terrainReplays: Replays = {};
