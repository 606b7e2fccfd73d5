// A scene's program to take away, in `programs/`. Its first line names its page of the manual, and each setting is a
// line of the form `const name = value;`.

import type { Value } from "./values.ts";

/** The name of a scene's own file, and of its program's. */
export function fileOf(scene: string): string {
  return `${scene.replaceAll("-", "_")}.ts`;
}

/** The page of the manual, such as `"gravity"` for docs/gravity.md. */
export function manualOf(program: string): string | undefined {
  return program.match(/^.*docs\/([\w-]+)\.md/)?.[1];
}

/** The program, with these values in place of its own. Files are passed over. */
export function fillProgram(program: string, values: Readonly<Record<string, Value>>): string {
  return program.replace(/^(const (\w+)(?:: [^=]+)? = )[^;\n]+;/gm, (line, start, name) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    return value === undefined || typeof value === "object" ? line : `${start}${JSON.stringify(value)};`;
  });
}
