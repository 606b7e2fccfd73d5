// The modules, with the tables that their test folders hand to the tests of the whole package.

import { ROOT } from "../../_tools/modules.ts";
import type { Calls, Replays } from "./tables.ts";

/** Each module's exports. The specifiers are literal, so that loading them needs no permission. */
export const EXPORTS: Record<string, () => Promise<Record<string, unknown>>> = {
  cream: () => import("../../cream/mod.ts"),
  dust: () => import("../../dust/mod.ts"),
  gravity: () => import("../../gravity/mod.ts"),
  messenger: () => import("../../messenger/mod.ts"),
  midi: () => import("../../midi/mod.ts"),
  noise: () => import("../../noise/mod.ts"),
  tint: () => import("../../tint/mod.ts"),
  widgets: () => import("../../widgets/mod.ts"),
};

export async function loadCalls(module: string): Promise<Calls> {
  return (await import(new URL(`tests/${module}/calls.ts`, ROOT).href)).calls;
}

export async function loadReplays(module: string): Promise<Replays> {
  return (await import(new URL(`tests/${module}/replays.ts`, ROOT).href)).replays;
}
