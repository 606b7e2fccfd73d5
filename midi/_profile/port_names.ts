// Which port a name or a part of one picks.

/** Windows puts "2- " before a device's name when it has met another of that name, even on another socket. */
const WINDOWS_NUMBER = /^\d+- /;

/** Whether a name has each part of a pattern, in order and in either case. A `*` stands for any text. */
function contains(name: string, pattern: string): boolean {
  let from = 0;
  return pattern.toLowerCase().split("*").every((part) => {
    const at = name.toLowerCase().indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}

/** The name that a pattern picks: an equal one, one that is equal but for its number, or the first that contains it. */
export function pickName(names: readonly string[], pattern: string | RegExp): string | undefined {
  // `search` ignores the position that a global RegExp remembers, where `test` would not.
  if (typeof pattern !== "string") return names.find((name) => name.search(pattern) >= 0);
  return names.find((name) => name === pattern) ??
    names.find((name) => name.replace(WINDOWS_NUMBER, "") === pattern) ??
    names.find((name) => contains(name, pattern));
}
