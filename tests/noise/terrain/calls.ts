import type { Calls } from "../../_support/tables.ts";

export const terrainCalls: Calls = {};
