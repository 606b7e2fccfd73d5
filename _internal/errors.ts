// The library's errors. Every message reads "Cannot <action>: <name> must be <expectation>, received <value>".
// A wrong shape is a TypeError and a wrong value a RangeError.

/** What a value is called in an error. A function spells the name out only if there is one, which suits long lists. */
export type Name = string | (() => string);

const LONGEST_QUOTE = 40;

export function spell(name: Name): string {
  return typeof name === "string" ? name : name();
}

/** The name `list[index]`. */
export function itemOf(list: Name, index: number): Name {
  return () => `${spell(list)}[${index}]`;
}

/** The name `owner.field`. */
export function fieldOf(owner: Name, field: string): Name {
  return () => `${spell(owner)}.${field}`;
}

/** Names any value in a few words, for an error message. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (ArrayBuffer.isView(value) && "length" in value) return `${value.constructor.name}(${value.length})`;
  return "an object";
}

function message(action: string, name: Name, expectation: string, value: unknown): string {
  return `Cannot ${action}: ${spell(name)} must be ${expectation}, received ${describe(value)}`;
}

/** The error for an argument of the wrong shape. */
export function wrongType(action: string, name: Name, expectation: string, value: unknown): TypeError {
  return new TypeError(message(action, name, expectation, value));
}

/** The error for an argument of the right shape and the wrong value. */
export function wrongValue(action: string, name: Name, expectation: string, value: unknown): RangeError {
  return new RangeError(message(action, name, expectation, value));
}

/** The error for something that failed a test of numbers, whether or not it is one. */
export function invalidNumber(action: string, name: Name, expectation: string, value: unknown): Error {
  return typeof value === "number"
    ? wrongValue(action, name, expectation, value)
    : wrongType(action, name, "a number", value);
}
