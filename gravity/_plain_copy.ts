/**
 * The type of `{ ...object, ...replacements }`, which is what a step makes of one of your objects. Each member of a
 * union stays apart, and the fields named in `Replaced` take the types given there.
 *
 * A copy has the fields of a class instance, but not its methods, so those become optional. TypeScript cannot tell a
 * method from a field such as `onHit: () => void`, which takes no argument: to keep that one required, declare your
 * type with `type` rather than `interface`. Nor can it tell a getter from a field, so it does not show that a class's
 * getters are left behind too.
 */
export type PlainCopy<T, Replaced> = T extends Record<string, unknown>
  ? { [K in keyof T]: K extends keyof Replaced ? Replaced[K] | Extract<T[K], undefined> : T[K] }
  // A method, whose parameters are bivariant, accepts this signature. A field that holds a function does not.
  : (
    & {
      [
        K in keyof T as T[K] extends (...args: never) => unknown
          ? ((...args: never[]) => never) extends T[K] ? 0 extends 1 & T[K] ? K : never : K
          : K
      ]: K extends keyof Replaced ? Replaced[K] | Extract<T[K], undefined> : T[K];
    }
    & { [K in keyof T as T[K] extends (...args: never) => unknown ? K : never]?: T[K] }
  );

/** Spreads `replacements` over a copy of `object`. */
export function plainCopy<T, Replaced>(object: T, replacements: Replaced): PlainCopy<T, Replaced> & Replaced {
  return { ...object, ...replacements } as PlainCopy<T, Replaced> & Replaced;
}
