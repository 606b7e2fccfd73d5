// What a file in `cases/` declares: states that a user could have saved, and how their game goes on from each.

import type * as Kit from "../../mod.ts";

export interface Save<State = never> {
  /** Plays up to the moment of saving. A released commit runs it once, in `deno task freeze`. */
  play(kit: typeof Kit): unknown;
  /** Goes on from the loaded state, and returns what a user can observe: events, positions, values, meshes. */
  resume(kit: typeof Kit, state: State): unknown;
  /** How far each number of that may be from the release's. 0 when left out, for what promises the same bits. */
  readonly tolerance?: number;
}

/** `cases/<topic>.ts` exports `saves`, by name. It imports none of the library, since a release is handed to it. */
export type Saves = Record<string, Save>;

/** What `<commit>/<topic>/<name>.txt` holds, as `devalue` text. */
export interface Frozen {
  readonly state: never;
  /** What `resume` gave in that commit. */
  readonly outcome: unknown;
}

export const COMPAT: URL = new URL("./", import.meta.url);

export function namesIn(folder: URL): string[] {
  return [...Deno.readDirSync(folder)].map(({ name }) => name.replace(/\.\w+$/, "")).sort();
}

export async function loadSaves(topic: string): Promise<Saves> {
  return (await import(new URL(`cases/${topic}.ts`, COMPAT).href)).saves;
}

/** The folders that released commits wrote. */
export function releases(): string[] {
  return namesIn(COMPAT).filter((name) => /^[0-9a-f]{7}$/.test(name));
}
