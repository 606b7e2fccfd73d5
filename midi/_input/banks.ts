// Following which bank of pads a device has selected.

import type { ControllerProfile } from "../profile_types.ts";
import { sourcesOf } from "./controls.ts";
import { type Draft, emit } from "./draft.ts";
import type { Move } from "./readings.ts";

export function findBankButton(profile: ControllerProfile | null, move: Move): number | undefined {
  const bank = profile?.bankButtons?.findIndex((name) =>
    sourcesOf(profile, { type: "button", name }).some(({ slot, channel }) =>
      slot === move.slot && channel === move.channel
    )
  );
  return bank === -1 ? undefined : bank;
}

export function selectBank(draft: Draft, bank: number | undefined): void {
  if (bank === undefined || bank === draft.state.bank) return;
  draft.state.bank = bank;
  emit(draft, { type: "bank", bank });
}
