import { assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { SCENE_NAMES } from "../../examples/catalog.ts";
import { runTask, temporaryFolder } from "../_support/deno.ts";
import { granted } from "../_support/permissions.ts";

const ignore = !granted("read", "write", "run");
const namesIn = (folder: string) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

Deno.test("deno task examples writes a PNG, a GIF and the gallery, and says where", { ignore }, async () => {
  using folder = temporaryFolder();
  const out = `${folder.path}/new folder`;
  const { code, stdout } = await runTask("examples", ["messenger", "--out", out, "--size", "96x64", "--animate"]);
  assertEquals([code, namesIn(out)], [0, ["index.html", "messenger.gif", "messenger.png"]]);
  assertMatch(stdout, /\[1\/1\] messenger/);
  assertStringIncludes(stdout, out);
  assertStringIncludes(Deno.readTextFileSync(`${out}/index.html`), 'src="messenger.gif"');
  const png = new DataView(Deno.readFileSync(`${out}/messenger.png`).buffer);
  assertEquals([png.getUint32(16), png.getUint32(20)], [96, 64]);
  assertEquals(new TextDecoder().decode(Deno.readFileSync(`${out}/messenger.gif`).subarray(0, 6)), "GIF89a");

  await runTask("examples", ["--", "figure-eight", "--out", out, "--size", "96x64"]);
  assertMatch(Deno.readTextFileSync(`${out}/index.html`), /src="figure-eight.png"[^]*src="messenger.gif"/);
});

Deno.test("--seed, --set and --at each change the picture, and nothing else does", { ignore }, async () => {
  using folder = temporaryFolder();
  const render = async (...flags: string[]) => {
    await runTask("examples", ["messenger", "--out", folder.path, "--size", "96x64", ...flags]);
    return Deno.readFileSync(`${folder.path}/messenger.png`);
  };
  const plain = await render();
  for (const flags of [["--seed", "-3"], ["--set", "actors=3"], ["--at", "0"]]) {
    assertNotEquals(await render(...flags), plain, flags[0]);
    assertEquals(await render("--seed=0"), plain);
  }
});

Deno.test(
  "a file's star is named in the picture, in any script that the machine's fonts have",
  { ignore },
  async () => {
    using folder = temporaryFolder();
    const pictures = [];
    for (const name of ["", "?????", "Земля", "Луна!"]) {
      const path = `${folder.path}/bodies.json`;
      Deno.writeTextFileSync(path, JSON.stringify([{ name, mass: 1, position: [0, 0], velocity: [0, 0] }]));
      await runTask("examples", [
        "solar-system",
        "--out",
        folder.path,
        "--size",
        "160x90",
        "--at",
        "0",
        "--set",
        `bodies=${path}`,
      ]);
      pictures.push(Deno.readFileSync(`${folder.path}/solar-system.png`).join());
    }
    assertEquals(new Set(pictures).size, pictures.length);
  },
);

Deno.test("--list and --help name every scene", { ignore }, async () => {
  for (const flag of ["--list", "--help"]) {
    const { code, stdout } = await runTask("examples", [flag]);
    assertEquals([code, SCENE_NAMES.filter((name) => !stdout.includes(name))], [0, []]);
  }
});

Deno.test("a mistake gets the valid choices and a non-zero exit, and writes nothing", { ignore }, async () => {
  using folder = temporaryFolder();
  const mistakes: [string[], RegExp][] = [
    [["solarsystem"], /scene "solarsystem": choose from solar-system, /],
    [["constructor"], /scene "constructor": choose from/],
    [["--anmiate"], /flag "--anmiate": choose from --out, .*--animate/],
    [["dust", "--set", "densty=3"], /parameter "densty": choose from[^]*density=/],
    [["dust", "--set", "layout=box"], /layout of dust: it must be one of pockets, wrap, received "box"/],
    [["dust", "--set", "density=1.5"], /a whole number from 0 to/],
    [["dust", "--set", "density="], /a whole number from 0 to/],
    [["dust", "--set", "density"], /like name=value/],
    [["dust", "--seed", "0.5"], /whole number, received "0.5"/],
    [["dust", "--size", "100"], /like 960x540/],
    [["dust", "--at"], /--at: it needs a value/],
  ];
  for (const [args, message] of mistakes) {
    const { code, stderr } = await runTask("examples", ["--out", folder.path, ...args]);
    assertEquals(code, 2, args.join(" "));
    assertMatch(stderr, message);
  }
  assertEquals(namesIn(folder.path), []);
});
