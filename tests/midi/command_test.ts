import { assert, assertEquals, assertMatch, assertRejects, assertStringIncludes } from "@std/assert";
import { runMidiCommand } from "../../examples/midi.ts";
import { createVirtualMidiDevice, type VirtualMidiDevice } from "../../midi/jzz.ts";
import * as midi from "../../midi/mod.ts";
import { runDeno, runTask, temporaryFolder } from "../_support/deno.ts";
import { granted } from "../_support/permissions.ts";
import { fileOf } from "./_files.ts";
import { decode, hexOf, SANITIZED, until, VIRTUAL_ONLY } from "./_support.ts";

function start(...args: string[]) {
  const lines: string[] = [], interrupt = new AbortController();
  const done = runMidiCommand(args, { print: (line) => lines.push(line), interrupt: interrupt.signal });
  const stop = () => (interrupt.abort(), done);
  return { lines, done, stop, prints: (text: string) => until(() => lines.some((line) => line.includes(text))) };
}

function receives(device: VirtualMidiDevice, hex: string): Promise<void> {
  return until(() => hexOf(device.drain().messages).includes(hex));
}

Deno.test("deno task midi lists the ports", VIRTUAL_ONLY, async () => {
  await using _device = await createVirtualMidiDevice("Pads");
  const command = start();
  await command.done;
  assertEquals(command.lines, ["Inputs:\n  Pads", "Outputs:\n  Pads"]);
});

Deno.test("deno task midi monitor prints what a controller sends, and its unplugging", VIRTUAL_ONLY, async () => {
  await using _loopback = await createVirtualMidiDevice("Midi Through Port-0");
  await using device = await createVirtualMidiDevice("Keys");
  const command = start("monitor");
  await command.prints("Listening to Keys");
  device.send(decode("F8 99 26 64"));
  await command.prints("noteOn");
  assertMatch(command.lines[1], /^ +\d+\.\d{3} {2}99 26 64 {2}noteOn {2}channel 10 {2}note 38 \(D2\) {2}velocity 100$/);
  await device.unplug();
  await command.prints("Unplugged");
  await device.plug();
  await command.prints("Plugged in again");
  await command.stop();
  assert(command.lines.some((line) => line.includes("89 26 00  noteOff")));
});

Deno.test(
  "deno task midi lights finds a Launchpad, answers a pad, sets up again, and leaves",
  VIRTUAL_ONLY,
  async () => {
    await using device = await createVirtualMidiDevice("Launchpad X LPX MIDI In");
    const command = start("lights", "--pattern", "chase");
    await receives(device, "F0 00 20 29 02 0C 0E 01 F7");
    device.send(decode("90 2C 7F"));
    await receives(device, "90 2C 03");
    await device.unplug();
    await device.plug();
    await receives(device, "F0 00 20 29 02 0C 0E 01 F7");
    await command.stop();
    assertEquals(hexOf(device.drain().messages.slice(-1)), "F0 00 20 29 02 0C 0E 00 F7");
  },
);

Deno.test("deno task midi lights takes a profile for a port that it does not know", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("USB MIDI Cable");
  await assertRejects(() => start("lights", "cable").done, RangeError, "give --profile midi-fighter-3d");
  await start("lights", "USB", "MIDI", "--profile", "midi-fighter-3d", "--seconds", "0.01").done;
  const sent = hexOf(device.drain().messages);
  assertMatch(sent, /^92 24 .* 82 63 00 83 63 00$/);
});

Deno.test("deno task midi explains itself, and a mistake", VIRTUAL_ONLY, async () => {
  const help = start("--help");
  await help.done;
  assertStringIncludes(help.lines[0], "Usage: deno task midi");
  await assertRejects(() => start("light").done, RangeError, "choose from list, monitor, lights");
  await assertRejects(() => start("--port", "x").done, RangeError, "flag --port");
  await assertRejects(() => start("monitor", "--seconds", "soon").done, RangeError, "--seconds");
});

Deno.test("deno task midi lights runs along the buttons of a device with no pads", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("nanoKONTROL2");
  const command = start("lights");
  await receives(device, "B0 21 7F");
  await command.stop();
});

Deno.test("deno task midi says what to do when there is no device", VIRTUAL_ONLY, async () => {
  await using _loopback = await createVirtualMidiDevice("Midi Through Port-0");
  await assertRejects(() => start("monitor").done, RangeError, "No MIDI device was found. Plug one in");
  await assertRejects(() => start("play").done, RangeError, "give a file");
});

Deno.test("deno task midi says what to do when a device is not the one wanted", VIRTUAL_ONLY, async () => {
  await using _device = await createVirtualMidiDevice("Kazoo");
  await assertRejects(() => start("monitor", "keys").done, RangeError, 'port "keys": give a part of one of "Kazoo"');
  await assertRejects(() => start("lights").done, RangeError, 'among "Kazoo": name its port, and give the --profile');
});

Deno.test("deno task midi names the permission that real ports need", { ignore: !granted("run", "read") }, async () => {
  const flags = (await runTask("flags", [])).stdout.split(/\s+/).filter(Boolean);
  const { code, stderr } = await runDeno(["run", ...flags, "--no-prompt", "examples/midi.ts", "monitor"]);
  assertEquals(code, 1);
  assertStringIncludes(stderr, "real ports need Deno's --allow-ffi flag");
});

// JZZ has started by now, and found that it may not load its addon.
const WITH_FILES = {
  ...SANITIZED,
  ignore: !granted("read", "write"),
  permissions: { read: "inherit", write: "inherit" },
} as const;

Deno.test("deno task midi plays a file to its end, and when stopped leaves no note on", WITH_FILES, async () => {
  await using device = await createVirtualMidiDevice("Synth");
  using folder = temporaryFolder();
  const path = `${folder.path}/song.mid`;
  await assertRejects(() => start("play", path).done, Error, `Cannot play ${path}: No such file`);
  await Deno.writeTextFile(path, "<html>");
  await assertRejects(() => start("play", path).done, Error, `Cannot play ${path}: the header, at offset 0`);

  await Deno.writeFile(path, Uint8Array.from(fileOf(0, "00 C0 05 00 90 3C 7F 08 3C 00")));
  await start("play", path, "synth").done;
  assertEquals(hexOf(device.drain().messages), "C0 05 90 3C 7F 80 3C 00");

  await Deno.writeFile(path, Uint8Array.from(fileOf(0, "00 B0 40 7F 00 90 3C 7F FF 7F 3C 00")));
  const command = start("play", path, "--loop");
  await receives(device, "90 3C 7F");
  await command.stop();
  assertEquals([command.lines, hexOf(device.drain().messages)], [
    [`Playing ${path} (1 notes, 1:25) on Synth. Ctrl+C stops.`],
    "80 3C 00 B0 40 00",
  ]);
});

Deno.test("deno task midi records a file, and never replaces one unasked or with silence", WITH_FILES, async () => {
  await using device = await createVirtualMidiDevice("Keys");
  using folder = temporaryFolder();
  const path = `${folder.path}/take.mid`;
  const notes = () => midi.getMidiNotes(midi.decodeMidiFile(Deno.readFileSync(path))).map(({ note }) => note);
  await start("record", path, "--seconds", "0.01").done;
  assertEquals([...Deno.readDirSync(folder.path)], []);

  const command = start("record", path);
  await command.prints("Recording Keys");
  device.send(decode("90 3C 7F F8 80 3C 00 90 40 7F"));
  await command.stop();
  assertEquals(notes(), [60, 64]);
  await assertRejects(() => start("record", path).done, Error, "it exists; give another name, or --force");
  await start("record", path, "--force", "--seconds", "0.01").done;
  assertEquals(notes(), [60, 64]);
});

for (const signal of ["SIGINT", "SIGTERM"] as const) {
  Deno.test(`on ${signal}, deno task midi lights gives a Launchpad back and exits`, {
    ignore: !granted("run", "read") || Deno.build.os === "windows",
  }, async () => {
    const cwd = new URL("../..", import.meta.url);
    const flags = await new Deno.Command(Deno.execPath(), { args: ["task", "--quiet", "flags"], cwd }).output();
    const plugIn = `
      import { createVirtualMidiDevice } from "${cwd}midi/jzz.ts";
      const device = await createVirtualMidiDevice("LPX MIDI");
      addEventListener("unload", () => console.log(device.drain().messages.at(-1).data.join()));`;
    const child = new Deno.Command(Deno.execPath(), {
      args: [
        "run",
        ...new TextDecoder().decode(flags.stdout).split(/\s+/).filter(Boolean),
        "--preload",
        `data:text/javascript;base64,${btoa(plugIn)}`,
        "examples/midi.ts",
        "lights",
      ],
      cwd,
      stdout: "piped",
      signal: AbortSignal.timeout(60_000),
    }).spawn();
    let printed = "";
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      if (printed === "") child.kill(signal);
      printed += text;
    }
    assertEquals([printed.trim().split("\n").at(-1), (await child.status).code], ["0,32,41,2,12,14,0", 0]);
  });
}
