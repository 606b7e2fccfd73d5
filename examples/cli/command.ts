// What the commands have in common: flags that are checked, and mistakes that end in a message instead of a stack.

import { parseArgs } from "@std/cli";

/** Splits a command line into its words and its flags. A flag that takes text lists each text it was given. */
export function parseFlags<Text extends string, Switch extends string>(
  args: readonly string[],
  texts: readonly Text[],
  switches: readonly Switch[],
): { words: string[]; flags: Record<Text, string[]> & Record<Switch, boolean> } {
  // `deno task` passes on a "--" that npm would have taken off.
  args = args.filter((arg, i) => i > 0 || arg !== "--").map((arg) => arg === "-h" ? "--help" : arg);
  // A negative number would be read as flags, unless it is joined to the flag that it belongs to.
  const isValue = (i: number): boolean => /^-[\d.]/.test(args[i] ?? "") && /^--[^=]+$/.test(args[i - 1] ?? "");
  const joined = args.flatMap((arg, i) => isValue(i) ? [] : isValue(i + 1) ? `${arg}=${args[i + 1]}` : arg);
  const parsed: Record<string, unknown> = parseArgs(joined, {
    string: ["_", ...texts] as string[],
    collect: [...texts] as string[],
    boolean: [...switches] as string[],
    unknown(arg: string, key?: string): void {
      if (key === undefined) return;
      const choices = [...texts, ...switches].map((name) => `--${name}`).join(", ");
      throw new RangeError(`Cannot use flag "${arg}": choose from ${choices}`);
    },
  });
  const flags = parsed as Record<Text, string[]> & Record<Switch, boolean>;
  const bare = texts.find((name) => flags[name].includes(""));
  if (bare) throw new RangeError(`Cannot read --${bare}: it needs a value`);
  return { words: parsed._ as string[], flags };
}

/** Runs a command. A RangeError is the user's mistake: its message is printed, and the exit code is 2. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    console.error(error.message);
    Deno.exitCode = 2;
  }
}
