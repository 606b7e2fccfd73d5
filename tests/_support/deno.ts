// Runs Deno as a user would.

import { ROOT } from "../../_tools/modules.ts";

/** If this run could not reach JSR, the tasks that it starts need not each find that out again. */
const ENV = { NO_COLOR: "1", PLAYSTD_OFFLINE: import.meta.resolve("@std/assert").startsWith("file:") ? "1" : "0" };

export interface Run {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

export function runDeno(args: string[], cwd?: string | URL, env?: Record<string, string>): Promise<Run> {
  return runProgram(Deno.execPath(), args, cwd, env);
}

export async function runProgram(
  program: string,
  args: string[],
  cwd: string | URL = ROOT,
  env: Record<string, string> = {},
): Promise<Run> {
  const output = await new Deno.Command(program, { args, cwd, env: { ...ENV, ...env }, stdin: "null" }).output();
  const decoder = new TextDecoder();
  return { code: output.code, stdout: decoder.decode(output.stdout), stderr: decoder.decode(output.stderr) };
}

export function runTask(task: string, args: string[]): Promise<Run> {
  return runDeno(["task", "--quiet", task, ...args]);
}

/** A folder that is removed at the end of the scope. */
export function temporaryFolder(): { path: string } & Disposable {
  const path = Deno.makeTempDirSync();
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
