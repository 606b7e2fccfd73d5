// A table with edits waiting. Handlers may each edit it, and copying it for every one would take quadratic time, so
// edits are numbered as they come and applied together.

import { addAll, bestMatch, type FilterMap, removeAll, setFilter, subscribersOf } from "./_table.ts";
import type { Subscription, SubscriptionFilter, Subscriptions } from "./types.ts";

export interface Draft {
  table: Subscriptions;
  edits: number;
  /** The number of each filter's latest edit. */
  removed: FilterMap;
  added: { readonly subscription: Subscription; readonly edit: number }[];
  readonly grownTopics: Set<string>;
}

export function openDraft(table: Subscriptions): Draft {
  return { table, edits: 0, removed: new Map(), added: [], grownTopics: new Set() };
}

export function draftRemoval(draft: Draft, filter: SubscriptionFilter): void {
  setFilter(draft.removed, filter, ++draft.edits);
}

export function draftAddition(draft: Draft, subscription: Subscription): void {
  draft.added.push({ subscription, edit: ++draft.edits });
  draft.grownTopics.add(subscription.topic);
}

/** Applies the waiting edits, and returns the table. */
export function applyEdits(draft: Draft): Subscriptions {
  const kept = draft.added.filter(({ subscription, edit }) => edit > bestMatch(draft.removed, subscription));
  const table = addAll(removeAll(draft.table, draft.removed), kept.map(({ subscription }) => subscription));
  Object.assign(draft, openDraft(table));
  return table;
}

/** Yields the subscriptions that a topic has now, less any that is removed before its turn comes. */
export function* audienceOf(draft: Draft, topic: string): Generator<Subscription> {
  if (draft.grownTopics.has(topic)) applyEdits(draft);
  for (const subscription of subscribersOf(draft.table, topic)) {
    if (bestMatch(draft.removed, subscription) === 0) yield subscription;
  }
}
