// The adapter, bundled for the browser, on a mock of Web MIDI in Chromium.

import { assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import type * as Adapter from "../../midi/jzz.ts";
import { mockWebMidi, type WebMidiMock } from "../midi/_web_midi.ts";
import { bundleForBrowser, watchErrors, withModulePage } from "./chromium.ts";

declare const adapter: typeof Adapter, mock: WebMidiMock;

/** Loads the page afresh, with `adapter` and `mock` as globals. */
async function load(page: Page, setUp: string): Promise<void> {
  await page.reload();
  await page.evaluate(`(async () => { ${setUp}; globalThis.adapter = await import("/module.js"); })()`);
}

async function playThroughAnUnplug() {
  const until = async (condition: () => boolean) => {
    for (let tries = 0; !condition() && tries < 1000; tries++) await new Promise((resolve) => setTimeout(resolve, 5));
  };
  mock.plug("Midi Fighter 3D");
  const ports = await adapter.listMidiPorts();
  const port = await adapter.openMidi("fighter");
  mock.play([0x92, 36, 127]);
  const sends = [port.send([{ type: "noteOn", channel: 3, note: 36, velocity: 13 }, { type: "sysex", data: [0x7d] }])];
  mock.plug(null);
  await until(() => !port.connected);
  sends.push(port.send([{ type: "start" }]));
  mock.plug("Midi Fighter 3D");
  await until(() => port.connected);
  sends.push(port.send([{ type: "stop" }]));
  const { messages, replugged } = port.drain();
  await port.close();
  return {
    ports,
    sends,
    sent: mock.sent,
    types: messages.map(({ type }) => type),
    replugged,
    open: mock.countOpen(),
    requests: mock.requests,
  };
}

Deno.test("the MIDI adapter works in a browser", async (test) => {
  await withModulePage(await bundleForBrowser(new URL("../../midi/jzz.ts", import.meta.url)), async (page) => {
    const errors = watchErrors(page);

    await test.step("it plays, lights, and survives an unplug through Web MIDI", async () => {
      await load(page, `globalThis.mock = (${mockWebMidi})("sysex")`);
      assertEquals(await page.evaluate(playThroughAnUnplug), {
        ports: { inputs: ["Midi Fighter 3D"], outputs: ["Midi Fighter 3D"] },
        sends: [true, false, true],
        sent: [[0x92, 36, 13], [0xf0, 0x7d, 0xf7], [0xfc]],
        types: ["noteOn", "noteOff"],
        replugged: true,
        open: 0,
        // JZZ asks, and then the adapter asks for what was granted.
        requests: [{ sysex: true }, { sysex: true }],
      });
    });

    const obstacles = {
      "permission is refused": `(${mockWebMidi})("denied")`,
      "there is no Web MIDI": "delete Navigator.prototype.requestMIDIAccess",
    };
    for (const [obstacle, setUp] of Object.entries(obstacles)) {
      await test.step(`when ${obstacle} it says what is needed, and virtual ports still work`, async () => {
        await load(page, setUp);
        assertStringIncludes(await page.evaluate(() => adapter.openMidi("fighter").then(() => "", String)), "Web MIDI");
        const type = await page.evaluate(async () => {
          const device = await adapter.createVirtualMidiDevice("Pads"), port = await adapter.openMidi("Pads");
          device.send([{ type: "start" }]);
          return port.drain().messages[0].type;
        });
        assertEquals(type, "start");
      });
    }
    assertEquals(errors, []);
  });
});
