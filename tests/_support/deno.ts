// Runs Deno as a user would.

import { importMapFlag } from "../../_tools/offline/import_map.ts";
import { ROOT } from "../../_tools/modules.ts";

export interface Run {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

export function runDeno(args: string[], cwd?: string): Promise<Run> {
  return runProgram(Deno.execPath(), args, cwd);
}

export async function runProgram(program: string, args: string[], cwd: string | URL = ROOT): Promise<Run> {
  const output = await new Deno.Command(program, { args, cwd, env: { NO_COLOR: "1" }, stdin: "null" }).output();
  const decoder = new TextDecoder();
  return { code: output.code, stdout: decoder.decode(output.stdout), stderr: decoder.decode(output.stderr) };
}

/** Runs a task's script with the task's permissions, and with the same `@std` as this test. */
export async function runTask(task: string, args: string[]): Promise<Run> {
  const { tasks } = JSON.parse(await Deno.readTextFile(new URL("deno.json", ROOT)));
  const flagsAndScript = tasks[task].command.match(/^deno run \$\(.*\) (.*)$/)[1].split(" ");
  return await runDeno([
    "run",
    importMapFlag((name) => import.meta.resolve(`@std/${name}`)),
    ...flagsAndScript,
    ...args,
  ]);
}

/** A folder that is removed at the end of the scope. */
export function temporaryFolder(): { path: string } & Disposable {
  const path = Deno.makeTempDirSync();
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
