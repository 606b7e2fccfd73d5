// Which slot of a live mesh each sphere has. While the spheres are the latest `budget`, a sphere's id modulo the budget is
// a slot of its own. Where old spheres are kept as new ones come, one that finds that slot taken gets the next free one.

export interface Places {
  /** For each slot, one more than the id of its sphere; 0 if it is free. */
  readonly owners: Float64Array;
  /** The slots of the spheres that are not in their own, by id. */
  readonly displaced: Map<number, number>;
  /** Where the search for a free slot goes on from. */
  cursor: number;
}

export function createPlaces(budget: number): Places {
  return { owners: new Float64Array(budget), displaced: new Map(), cursor: 0 };
}

/** The slot of a sphere, or -1 if it has none. */
export function findSlot({ owners, displaced }: Places, id: number): number {
  const slot = id < owners.length ? id | 0 : id % owners.length | 0;
  return owners[slot] === id + 1 ? slot : displaced.get(id) ?? -1;
}

/** The slot of a sphere, which is given one if it has none. */
export function claimSlot(places: Places, id: number): number {
  const { owners } = places;
  let slot = findSlot(places, id);
  if (slot >= 0) return slot;
  slot = id % owners.length;
  if (owners[slot] !== 0) {
    slot = owners.indexOf(0, places.cursor);
    places.displaced.set(id, places.cursor = slot = slot < 0 ? Math.max(owners.indexOf(0), 0) : slot);
  }
  owners[slot] = id + 1;
  return slot;
}

export function freeSlot({ owners, displaced }: Places, slot: number): void {
  displaced.delete(owners[slot] - 1);
  owners[slot] = 0;
}
