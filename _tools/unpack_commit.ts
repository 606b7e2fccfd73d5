import { ROOT } from "./modules.ts";

function run(program: string, args: string[], cwd: string | URL): void {
  const { success, stderr } = new Deno.Command(program, { args, cwd }).outputSync();
  if (!success) throw new Error(`Cannot run ${program} ${args.join(" ")}: ${new TextDecoder().decode(stderr)}`);
}

/** Unpacks a commit of this repository into a folder that is removed at the end of the scope. */
export function unpackCommit(commit: string): { path: string } & Disposable {
  const path = Deno.makeTempDirSync();
  run("git", ["archive", "--output", `${path}/commit.tar`, commit], ROOT);
  run("tar", ["-xf", "commit.tar"], path);
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
