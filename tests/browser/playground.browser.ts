// Plays every scene of the playground in Chromium, by mouse, by touch and by keyboard.

import { assertEquals, assertGreater, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { loadScene, SCENE_NAMES } from "../../examples/catalog.ts";
import { DESKTOP, fingersOn, look, moveTo, open, queueSteps, ready, step, withSite } from "./site.ts";

interface Device {
  down(x: number, y: number): Promise<unknown>;
  /** Moves left and up by 4% of the canvas. */
  drag(x: number, y: number): Promise<unknown>;
  up(): Promise<unknown>;
}

async function devicesOf(page: Page): Promise<Record<string, Device>> {
  const touch = await fingersOn(page);
  async function pressArrows(across: number, down: number) {
    for (const [share, less, more] of [[across, "Left", "Right"], [down, "Up", "Down"]] as const) {
      const presses = Math.round(Math.abs(share) / 0.02);
      for (let i = 0; i < presses; i++) await page.keyboard.press(`Arrow${share < 0 ? less : more}`);
    }
  }
  return {
    mouse: {
      down: (x, y) => moveTo(page, x, y).then(() => page.mouse.down()),
      drag: (x, y) => moveTo(page, x - 0.04, y - 0.04),
      up: () => page.mouse.up(),
    },
    touch: {
      down: (x, y) => touch("touchStart", [x, y]),
      drag: (x, y) => touch("touchMove", [x - 0.04, y - 0.04]),
      up: () => touch("touchEnd"),
    },
    keyboard: {
      async down(x, y) {
        await page.focus("#canvas");
        await pressArrows(x - 0.5, y - 0.5);
        await page.keyboard.down("Space");
      },
      drag: () => pressArrows(-0.04, -0.04),
      up: () => page.keyboard.up("Space"),
    },
  };
}

/** Where to press in a scene, as shares of the canvas. The middle does for the rest. */
const TARGETS: Record<string, [number, number]> = {
  "solar-system": [0.72, 0.54],
  kitchen: [0.86, 0.82],
  widgets: [0.36, 0.76],
};

/** These take long to prepare at their defaults, at which `deno task examples` renders them. */
const QUICKER: Record<string, string> = { rings: "&age=1", endless: "&distance=2000" };

for (const name of SCENE_NAMES) {
  Deno.test(`the ${name} scene draws and reacts`, () =>
    withSite({ ...DESKTOP, hasTouch: true }, async (page) => {
      const scene = await loadScene(name), [x, y] = TARGETS[name] ?? [0.54, 0.54];
      await open(page, `scene=${name}&paused${QUICKER[name] ?? ""}`);
      assertStringIncludes(await page.innerText("#source"), 'from "@playstd/kit');
      assertMatch(await page.innerText("#timing"), /on the GPU/);
      assertEquals(await page.isVisible('[name="seed"]'), scene.seeded !== false);
      let last = await look(page);
      assertGreater(last.colors, 100);
      const expectChange = async (cause: string) => {
        const now = await look(page);
        assertNotEquals(now.hash, last.hash, `${cause} changed nothing`);
        last = now;
      };

      if (scene.step) {
        // In two goes, since a scene may only fade to what the background made of the first.
        for (const count of [name === "props" ? 300 : 20, 10]) await step(page, count);
        await expectChange("Time");
      }
      if (scene.pointerHint) {
        const playWith = async ({ down, drag, up }: Device) => {
          await page.focus("#canvas");
          // The arrows end the demo and centre the pointer, so that the device is the only difference between two runs.
          for (const key of ["ArrowLeft", "ArrowRight", "r"]) await page.keyboard.press(key);
          await ready(page);
          await down(x, y);
          await queueSteps(page, 15);
          await drag(x, y);
          await queueSteps(page, 15);
          await up();
          await queueSteps(page, 5);
          return await look(page);
        };
        const nothing = () => Promise.resolve(), idle = { down: nothing, drag: nothing, up: nothing };
        const untouched = await playWith(idle);
        assertEquals(await playWith(idle), untouched);
        for (const [kind, device] of Object.entries(await devicesOf(page))) {
          assertNotEquals(last = await playWith(device), untouched, `The ${kind} changed nothing`);
        }
      }
      if (scene.orbit) {
        await page.press("#canvas", "Shift+ArrowLeft");
        await expectChange("Turning the camera");
        await page.press("#canvas", "-");
        await expectChange("Zooming");
      }
      if (!scene.step) {
        await page.locator('[type="range"]').first().press("Home");
        await expectChange("The first slider");
      }
      assertEquals(await page.innerText("#problem"), "");
    }));
}
