import { checkProps, hitOf, readBlast } from "./_blasts/hits.ts";
import type { Blast, BlastHit, BlastProp } from "./_blasts/types.ts";

export type { Blast, BlastCharge, BlastHit, BlastPower, BlastProp } from "./_blasts/types.ts";

/**
 * Returns one hit for each prop in range of a blast, in the order of the list. A `null` stands for a prop that is gone.
 * {@linkcode stepBlasts} also keeps health and runs chains.
 *
 * @example
 * ```ts
 * import { getBlastHits } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const props = [{ position: { x: 9, y: 0, z: 0 } }, { position: { x: 2, y: 0, z: 0 } }];
 * const hits = getBlastHits(props, { center: { x: 0, y: 0, z: 0 }, radius: 4, damage: 100, impulse: 30 });
 * assertEquals(hits, [{ prop: 1, damage: 50, heat: 0.5, impulse: { x: 15, y: 0, z: 0 } }]);
 * ```
 */
export function getBlastHits(props: readonly (BlastProp | null)[], blast: Blast): BlastHit[] {
  const action = "get blast hits";
  checkProps(action, props);
  const checked = readBlast(action, "blast", blast);
  const hits: BlastHit[] = [];
  props.forEach((prop, index) => {
    const hit = prop && hitOf(checked, prop, index, null, 0);
    if (hit) hits.push({ prop: index, damage: hit.damage, heat: hit.heat, impulse: hit.impulse });
  });
  return hits;
}
