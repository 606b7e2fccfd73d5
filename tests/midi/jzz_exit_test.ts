import { assertEquals, assertStringIncludes } from "@std/assert";
import { granted } from "../_support/permissions.ts";

const ADAPTER = new URL("../../midi/jzz.ts", import.meta.url);

/** Runs a program that has the adapter as `jzz`. It is stopped, and fails, if it does not exit by itself. */
async function run(flags: string[], code: string): Promise<string> {
  const program = `data:text/javascript,${encodeURIComponent(`import * as jzz from "${ADAPTER}"; ${code}`)}`;
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "--no-prompt", ...flags, program],
    signal: AbortSignal.timeout(60_000),
  }).output();
  assertEquals(success, true, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout).trim();
}

Deno.test(
  "with the real addon, the process exits by itself after close",
  { ignore: !granted("run", "read") },
  async () => {
    const code = `
    const device = await jzz.createVirtualMidiDevice("playstd exit test");
    const port = await jzz.openMidi(device.name);
    await device.unplug();
    await device.plug();
    await port.close();
    console.log("closed");`;
    assertEquals(await run(["--allow-ffi"], code), "closed");
  },
);

Deno.test("an addon that cannot load is named as the cause", { ignore: !granted("run", "read") }, async () => {
  const code = `
    Object.defineProperty(process, "arch", { value: "abacus" });
    await jzz.listMidiPorts().catch((error) => console.log(error.message));`;
  assertStringIncludes(await run([], code), "native addon, which did not load (abacus on");
});
