// Readers of the small kinds of field that a profile is made of.

import { readInteger, readObject, wrongValue } from "../../_internal/check.ts";
import { CHANNELS, checkBytes, MAX_DATA } from "../_wire.ts";

/** The most entries in any list of a profile. */
export const LONGEST_LIST = 128;

/** What is being attempted, and the channel from which offsets count. */
export interface Context {
  readonly action: string;
  readonly channel: number;
}

export function readOffset({ action, channel }: Context, name: string, offset: number): number {
  return readInteger(action, `${name}, with profile.channel ${channel},`, offset, 1 - channel, CHANNELS - channel);
}

/** A copy of a list of numbers of seven bits, which has at least one. */
export function readList(action: string, name: string, list: readonly number[]): number[] {
  checkBytes(action, name, list, MAX_DATA, LONGEST_LIST);
  if (list.length === 0) throw wrongValue(action, `${name}.length`, "at least 1", 0);
  return Array.from(list);
}

/** Reads a `channelOffset` and some fields of seven bits. */
export function readGroup<Field extends string>(
  context: Context,
  name: string,
  group: Readonly<Record<NoInfer<Field> | "channelOffset", number>>,
  fields: readonly Field[],
): Record<Field | "channelOffset", number> {
  const { action } = context;
  readObject(action, name, group);
  const channelOffset = readOffset(context, `${name}.channelOffset`, group.channelOffset);
  const values = fields.map((field) => [field, readInteger(action, `${name}.${field}`, group[field], 0, MAX_DATA)]);
  return { channelOffset, ...Object.fromEntries(values) };
}

/** Reads each entry of an object whose keys are the caller's own names. */
export function readEach<Entry>(
  context: Context,
  name: string,
  entries: Readonly<Record<string, Entry>>,
  read: (context: Context, name: string, entry: Entry) => Entry,
): Record<string, Entry> {
  readObject(context.action, name, entries);
  return Object.fromEntries(
    Object.entries(entries).map(([key, entry]) => [key, read(context, `${name}.${key}`, entry)]),
  );
}
