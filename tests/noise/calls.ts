import type { Calls } from "../_support/tables.ts";
import { cloudCalls } from "./clouds/calls.ts";
import { terrainCalls } from "./terrain/calls.ts";

export const calls: Calls = { ...cloudCalls, ...terrainCalls };
