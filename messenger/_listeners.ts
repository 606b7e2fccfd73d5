// The listeners of one topic. Adding and removing take constant time, and a broadcast needs no copy: removal leaves a
// gap, and closing the gaps makes a new array, which a broadcast under way does not see.

/** Called with a message's value. */
export type Listener = (value: unknown) => unknown;

export interface Seat {
  /** Undefined once it is removed. */
  call: Listener | undefined;
  /** Removes it, and does nothing the second time. */
  readonly leave: () => void;
}

export interface Roster {
  /** In the order of subscription, gaps included. */
  seats: Seat[];
  taken: number;
  /** Each listener's seat, by owner. A large Map slows down when one key keeps coming and going; a WeakMap does not. */
  readonly index: WeakMap<Listener, Map<unknown, Seat>>;
}

export function createRoster(): Roster {
  return { seats: [], taken: 0, index: new WeakMap() };
}

export function takeSeat(roster: Roster, listener: Listener, owner: unknown, seat: Seat): void {
  const byOwner = roster.index.get(listener) ?? new Map<unknown, Seat>();
  roster.index.set(listener, byOwner.set(owner, seat));
  roster.seats.push(seat);
  roster.taken++;
}

export function leaveSeat(roster: Roster, listener: Listener, owner: unknown): void {
  const byOwner = roster.index.get(listener)!;
  byOwner.get(owner)!.call = undefined;
  byOwner.delete(owner);
  if (byOwner.size === 0) roster.index.delete(listener);
  roster.taken--;
  if (roster.seats.length > 1.25 * roster.taken) roster.seats = roster.seats.filter(({ call }) => call !== undefined);
}
