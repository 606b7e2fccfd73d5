// What the playground makes of the mouse, fingers, the keyboard and a pad controller.

import { assert, assertAlmostEquals, assertEquals, assertGreater, assertNotEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { mockWebMidi, type WebMidiMock } from "../midi/_web_midi.ts";
import { DESKTOP, fingersOn, look, moveTo, open, ordersOf, PHONE, ready, step, withSite } from "./site.ts";

declare const mock: WebMidiMock;

const momentsOf = async (page: Page) => (await ordersOf(page)).flatMap(({ moments }) => moments);
const pointersOf = async (page: Page) => (await momentsOf(page)).flatMap(({ pointer }) => pointer ?? []);
const eventsOf = async (page: Page) => (await ordersOf(page)).flatMap(({ controller }) => controller?.events ?? []);

Deno.test("clicks within one frame each reach the scene in their own place, while paused too", () =>
  withSite(DESKTOP, async (page) => {
    await open(page, "scene=messenger&paused");
    await moveTo(page, 0.5, 0.5);
    await page.locator("#canvas").evaluate((canvas) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const send = (type: string, x: number) =>
        canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX: left + x * width, clientY: top + 9 }));
      for (const x of [0.2, 0.4, 0.6]) send("pointerdown", x), send("pointerup", x + 0.1), send("pointermove", 0.9);
    });
    const edges = (await pointersOf(page)).filter(({ pressed, released }) => pressed || released);
    assertEquals(edges.map(({ x }) => x.toFixed(1)), ["0.2", "0.3", "0.4", "0.5", "0.6", "0.7"]);
  }));

Deno.test("a touch presses at once and where it lands, and a cancelled one or a pinch is no click", () =>
  withSite(PHONE, async (page) => {
    await open(page, "scene=messenger&paused");
    const touch = await fingersOn(page), untouched = await look(page);
    await touch("touchStart", [0.3, 0.5]);
    await touch("touchMove", [0.3, 0.8]);
    await touch("touchCancel");
    assertAlmostEquals((await pointersOf(page)).find(({ pressed }) => pressed)!.y, 0.5, 0.01);
    assertEquals(await look(page), untouched);

    await touch("touchStart", [0.4, 0.5], [0.6, 0.5]);
    await touch("touchMove", [0.3, 0.5], [0.7, 0.5]);
    await touch("touchEnd");
    assertEquals((await pointersOf(page)).filter(({ released }) => released), []);
    assertAlmostEquals((await ordersOf(page)).at(-1)!.shot.orbit!.distance, 13.2 / 2, 0.2);
  }));

Deno.test("a pinch over the widgets' keyboard closes in on it", () =>
  withSite(PHONE, async (page) => {
    await open(page, "scene=widgets&paused");
    const touch = await fingersOn(page);
    await touch("touchStart", [0.75, 0.4], [0.85, 0.4]);
    await touch("touchMove", [0.65, 0.4], [0.95, 0.4]);
    await touch("touchEnd");
    const targets = (await ordersOf(page)).map(({ shot }) => shot.orbit!.target!);
    assertGreater(targets.at(-1)!.x - targets[0].x, 0.15);
  }));

Deno.test("two fingers hold two pads", () =>
  withSite(PHONE, async (page) => {
    await open(page, "scene=kitchen&paused");
    await (await fingersOn(page))("touchStart", [0.37, 0.88], [0.63, 0.88]);
    await step(page, 1);
    assertEquals((await momentsOf(page)).at(-1)!.pointers!.map(({ held }) => held), [true, true]);
  }));

Deno.test("on a phone a swipe scrolls the page, unless the scene takes it", () =>
  withSite(PHONE, async (page) => {
    for (const [name, scrolls] of [["noise", true], ["moons", true], ["messenger", false]] as const) {
      await open(page, `scene=${name}&paused`);
      const touch = await fingersOn(page);
      await touch("touchStart", [0.5, 0.9]);
      for (let y = 0.8; y > 0.3; y -= 0.1) await touch("touchMove", [0.5, y]);
      await touch("touchEnd");
      await ready(page);
      assertEquals(await page.evaluate(() => scrollY > 50), scrolls, name);
      assertEquals(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    }
  }));

Deno.test("the demo stops at the first input, stays away after Restart, and returns when asked", () =>
  withSite(DESKTOP, async (page) => {
    const isDemo = async () => (await step(page, 1), (await momentsOf(page)).at(-1)!.pointer === undefined);
    await open(page, "scene=messenger&paused");
    await moveTo(page, 0.4, 0.4);
    assertEquals([await isDemo(), await page.isVisible("#demo")], [true, false]);
    await page.click("#canvas");
    await step(page, 700);
    await page.click("#restart");
    assertEquals([await isDemo(), await page.isVisible("#demo")], [false, true]);
    await page.click("#demo");
    assertEquals([await isDemo(), await page.isVisible("#demo")], [true, false]);
  }));

Deno.test("a right drag and the wheel move the camera, and Restart undoes it", () =>
  withSite(DESKTOP, async (page) => {
    await open(page, "scene=messenger&paused");
    const fresh = await look(page);
    await moveTo(page, 0.5, 0.5);
    await page.mouse.down({ button: "right" });
    await moveTo(page, 0.6, 0.5);
    await page.mouse.up({ button: "right" });
    const turned = await look(page);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction("orders.at(-1).shot.orbit.distance > orders[0].shot.orbit.distance");
    assertEquals(new Set([fresh.hash, turned.hash, (await look(page)).hash]).size, 3);
    await page.press("#canvas", "r");
    assertEquals(await look(page), fresh);
  }));

async function openWithMidi(page: Page, permission: string, device: string) {
  await open(page, "scene=kitchen&paused");
  await page.evaluate(`globalThis.mock = (${mockWebMidi})("${permission}")`);
  await page.evaluate((device) => mock.plug(device), device);
  await page.click("#connect");
}
const told = (page: Page, id: string, hasText: string | RegExp) => page.locator(`#${id}`, { hasText }).waitFor();

Deno.test("a controller plays the kitchen and lights in answer, but not with hits made while paused", () =>
  withSite(DESKTOP, async (page) => {
    await openWithMidi(page, "sysex", "Midi Fighter 3D");
    await told(page, "notice", "Playing with your Midi Fighter 3D");
    await page.evaluate(() =>
      [47, 48, 49].forEach((note) => (mock.play([0x92, note, 127]), mock.play([0x82, note, 0])))
    );
    await ready(page);
    await page.click("#pause");
    await page.waitForFunction(() => mock.sent.length > 0);
    assertEquals((await eventsOf(page)).filter(({ type }) => type === "press"), []);

    await page.evaluate(() => mock.play([0x92, 36, 127]));
    await page.waitForFunction(() => mock.sent.some((bytes) => String(bytes) === String([0x92, 36, 121])));
  }));

Deno.test("when a controller is unplugged the page says so, lets go of its pads, plays on, and connects again", () =>
  withSite(DESKTOP, async (page) => {
    await openWithMidi(page, "sysex", "Midi Fighter 3D");
    await told(page, "notice", "Playing with");
    await page.click("#pause");
    await page.evaluate(() => mock.play([0x92, 36, 127]));
    await page.evaluate(() => mock.plug(null));
    await told(page, "notice", "is unplugged");
    const frames = (await ordersOf(page)).length;
    await page.waitForFunction(`orders.length > ${frames + 2}`);
    assertEquals((await eventsOf(page)).map(({ type }) => type), ["press", "release"]);

    await page.evaluate(() => mock.add("another", "Launchpad X LPX MIDI"));
    await page.click("#connect");
    await told(page, "notice", "Playing with your Launchpad X");
    assert(await page.isHidden("#connect"));
  }));

Deno.test("each obstacle to connecting gets its own cause and next step, and can be overcome without a reload", () =>
  withSite(DESKTOP, async (page) => {
    await open(page, "scene=midi&paused");
    await page.evaluate("delete Navigator.prototype.requestMIDIAccess");
    await page.click("#connect");
    await told(page, "problem", /no Web MIDI. Try Chrome/);

    const obstacles = [
      ["denied", null, /refused permission. Allow MIDI devices/],
      ["sysex", null, /no MIDI device is plugged in. Plug one in/],
      ["sysex", "Kazoo", /Kazoo.*Plug in one of Midi Fighter 3D/],
      ["noSysex", "Launchpad X LPX MIDI", /needs SysEx, which was refused. Allow full control/],
      ["sysex", "Launchpad X LPX MIDI", undefined],
    ] as const;
    for (const [permission, device, problem] of obstacles) {
      await page.evaluate(`globalThis.mock = (${mockWebMidi})("${permission}"); mock.plug(${JSON.stringify(device)})`);
      await page.click("#connect");
      await (problem ? told(page, "problem", problem) : told(page, "notice", "Playing with"));
    }
  }));

Deno.test("a Midi Fighter needs no SysEx", () =>
  withSite(DESKTOP, async (page) => {
    await openWithMidi(page, "noSysex", "Midi Fighter 3D");
    await told(page, "notice", "Playing with");
    const before = await look(page);
    await step(page, 5);
    assertGreater(await page.evaluate(() => mock.sent.length), 0);
    assertNotEquals(await look(page), before);
  }));
