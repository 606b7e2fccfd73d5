// Where a state leaves. `getCreamSpheres` is given a strand alone, so a strand that rides must carry its collider's pose,
// and be copied whenever that moves. Nothing else reads those poses, so the copies wait until the caller asks for them.

import type { Cream, CreamStrand } from "../cream.ts";
import { type Carriers, isMoving } from "./poses.ts";

/** For each state whose strands wait to be copied, the same state with the strands as they are. */
const originals = new WeakMap<Cream, Cream>();

/** The state as a caller sees it. While a collider moves, its `strands` is a getter, which any copy or save reads. */
export function publish(state: Cream): Cream {
  const { strands, carriers } = state;
  if (carriers.length === 1) return state;
  if (!carriers.some(isMoving)) return { ...state, strands: withPoses(strands, carriers) };
  let posed: readonly CreamStrand[] | undefined;
  // It is frozen because a change to it would not reach the original.
  const published = Object.freeze({
    ...state,
    get strands(): readonly CreamStrand[] {
      return posed ??= withPoses(strands, carriers);
    },
  });
  originals.set(published, state);
  return published;
}

/** The same cream, whose strands cost nothing to read, but may have old poses. */
export function originalOf(state: Cream): Cream {
  return originals.get(state) ?? state;
}

function withPoses(strands: readonly CreamStrand[], carriers: Carriers): readonly CreamStrand[] {
  let posed: CreamStrand[] | undefined;
  for (let i = 0; i < strands.length; i++) {
    const { carrier, carriers: known } = strands[i];
    const isCurrent = carrier === 0 || known === carriers || (carrier > 0 && known[carrier] === carriers[carrier]);
    if (!isCurrent) (posed ??= strands.slice())[i] = { ...strands[i], carriers };
  }
  return posed ?? strands;
}
