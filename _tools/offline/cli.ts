// The part of `@std/cli` that this repository uses, over `node:util`.

import { parseArgs as parseWithNode } from "node:util";

interface Options<Switch, Text, List> {
  readonly boolean?: readonly Switch[];
  /** `"_"` keeps positional arguments from being read as numbers. */
  readonly string?: readonly Text[];
  readonly collect?: readonly List[];
  /** Hears of positional arguments (with no key) and undeclared flags. Returning `false` drops one. */
  readonly unknown?: (arg: string, key?: string) => unknown;
}

type Args<Switch extends string, Text extends string, List extends string> =
  & { _: (string | number)[] }
  & Record<Switch, boolean>
  & Partial<Record<Exclude<Text, List | "_">, string>>
  & Record<List, string[]>;

export function parseArgs<Switch extends string = never, Text extends string = never, List extends Text = never>(
  args: readonly string[],
  options: Options<Switch, Text, List> = {},
): Args<Switch, Text, List> {
  const { boolean: switches = [], string: texts = [], collect: lists = [], unknown } = options;
  const positionals: (string | number)[] = [];
  const result: Record<string, unknown> = { _: positionals };
  for (const name of switches) result[name] = false;
  for (const name of lists) result[name] = [];

  // Every flag is parsed as if it had no value, because Node would also take a value that starts with a dash.
  const { tokens } = parseWithNode({ args: [...args], strict: false, tokens: true });
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i], next = tokens[i + 1];
    if (token.kind === "positional" && unknown?.(token.value) !== false) {
      const isNumber = !texts.includes("_" as Text) && token.value.trim() !== "" && Number.isFinite(+token.value);
      positionals.push(isNumber ? +token.value : token.value);
    }
    if (token.kind !== "option") continue;
    const nextWord = token.value === undefined && next?.kind === "positional" && next.value ? next.value : undefined;
    if (switches.includes(token.name as Switch)) {
      const spelled = nextWord === "true" || nextWord === "false";
      if (spelled) i++;
      result[token.name] = (spelled ? nextWord : token.value) !== "false";
      continue;
    }
    if (nextWord !== undefined) i++;
    const value = token.value ?? nextWord;
    if (lists.includes(token.name as List)) (result[token.name] as string[]).push(value ?? "");
    else if (texts.includes(token.name as Text)) result[token.name] = value ?? "";
    else if (unknown?.(args[token.index], token.name) !== false) result[token.name] = value ?? true;
  }
  return result as Args<Switch, Text, List>;
}
