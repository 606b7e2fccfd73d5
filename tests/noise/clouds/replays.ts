import type { Replays } from "../../_support/tables.ts";

export const cloudReplays: Replays = {};
