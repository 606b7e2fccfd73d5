// The listeners of one topic. Adding and removing take constant time, and a broadcast needs no copy: removal leaves a
// gap, and the gaps are closed only between broadcasts.

/** Called with a message's value. */
export type Listener = (value: unknown) => unknown;

/** One listener's subscription. */
export interface Entry {
  /** Its place in the list, or -1 once it is removed. */
  position: number;
  /** Removes it, and does nothing the second time. */
  readonly remove: () => void;
}

export interface ListenerList {
  /** What a broadcast calls, in the order of subscription. The functions are kept apart so that it reads nothing else. */
  readonly calls: (Listener | undefined)[];
  /** The entry of each of those. */
  readonly entries: (Entry | undefined)[];
  count: number;
  /** Each listener's entry, by owner. A large Map slows down when one key keeps coming and going; a WeakMap does not. */
  readonly index: WeakMap<Listener, Map<unknown, Entry>>;
}

/** Gaps are closed once the list is this many times as long as it need be. */
const MOST_SLACK = 1.25;

export function createListenerList(): ListenerList {
  return { calls: [], entries: [], count: 0, index: new WeakMap() };
}

/** Adds `listener`, for which a broadcast is to call `call`. */
export function addListener(
  list: ListenerList,
  listener: Listener,
  owner: unknown,
  call: Listener,
  remove: () => void,
): Entry {
  const entry: Entry = { position: list.calls.length, remove };
  list.index.set(listener, (list.index.get(listener) ?? new Map<unknown, Entry>()).set(owner, entry));
  list.calls.push(call);
  list.entries.push(entry);
  list.count++;
  return entry;
}

export function removeListener(list: ListenerList, listener: Listener, owner: unknown): void {
  const byOwner = list.index.get(listener)!, entry = byOwner.get(owner)!;
  list.calls[entry.position] = list.entries[entry.position] = undefined;
  entry.position = -1;
  byOwner.delete(owner);
  if (byOwner.size === 0) list.index.delete(listener);
  list.count--;
}

/** Closes the gaps if there are many. It moves listeners, so no broadcast may be going through the list. */
export function closeGaps({ calls, entries, count }: ListenerList): void {
  if (calls.length <= MOST_SLACK * count) return;
  let kept = 0;
  for (const entry of entries) {
    if (entry === undefined) continue;
    calls[kept] = calls[entry.position];
    entries[kept] = entry;
    entry.position = kept++;
  }
  calls.length = entries.length = kept;
}

/**
 * Calls the listeners before position `end`, and goes on past any that throws. The time goes into the indirect calls,
 * so they are spread over four call sites, each of which the engine and the processor predict by itself.
 */
export function callListeners({ calls }: ListenerList, end: number, value: unknown, onError: Listener): void {
  for (let i = 0, call: Listener | undefined; i < end;) {
    try {
      while (i + 4 <= end) {
        if ((call = calls[i++]) !== undefined) call(value);
        if ((call = calls[i++]) !== undefined) call(value);
        if ((call = calls[i++]) !== undefined) call(value);
        if ((call = calls[i++]) !== undefined) call(value);
      }
      while (i < end) if ((call = calls[i++]) !== undefined) call(value);
    } catch (error) {
      onError(error);
    }
  }
}
