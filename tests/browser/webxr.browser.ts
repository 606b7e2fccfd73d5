// The WebXR adapter, on Meta's emulator in Chromium.

import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { bundleForBrowser, watchErrors, withModulePage } from "./chromium.ts";
import type * as Rig from "./webxr_rig.ts";

type Module = typeof Rig;

const code = await bundleForBrowser(new URL("./webxr_rig.ts", import.meta.url));

Deno.test("the WebXR adapter on an emulated headset", async (test) => {
  await withModulePage(code, async (page) => {
    const errors = watchErrors(page);
    /** Runs a script on a fresh page. */
    const run = async <Result>(script: (module: Module) => Promise<Result>): Promise<Result> => {
      await page.reload();
      return await page.evaluate(`import("/module.js").then(${script})`);
    };

    await test.step("a fingertip pokes a button, and its ray stays out of it", async () => {
      const log = await run(async ({ startRig }) => {
        const { device, reach, log } = await startRig("hand");
        device.hands.right!.poseId = "point";
        for (const z of [-0.5, -0.55, -0.62, -0.5]) await reach("right", 0.25, 1.5, z);
        return log;
      });
      assertEquals(log, ["fire press by right hand tip", "fire release by right hand tip"]);
    });

    await test.step("a far pinch clicks once, however it wavers", async () => {
      const log = await run(async ({ startRig }) => {
        const { device, play, log } = await startRig("hand");
        // The emulator's fingertips are 2 cm apart at 0.81, and 3 cm at 0.7.
        for (const pinch of [0.5, 0.78, 0.85, 0.75, 0.85, 0.75, 0.5]) {
          await play(2, () => device.hands.right!.updatePinchValue(pinch));
        }
        return log;
      });
      assertEquals(log, ["fire press by right hand ray", "fire release by right hand ray"]);
    });

    await test.step("a near pinch drags a slider, and a wrist twists a dial", async () => {
      const { log, values } = await run(async ({ startRig }) => {
        const { device, play, reach, log, values } = await startRig("hand"), hand = device.hands.right!;
        const pinch = (value: number) => play(2, () => hand.updatePinchValue(value));
        await pinch(0.65);
        await reach("right", 0, 1.6, -0.58);
        await pinch(0.85);
        await play(5, () => hand.position.set(hand.position.x + 0.02, hand.position.y + 0.01, hand.position.z + 0.02));
        await pinch(0.65);
        await reach("right", 0, 1.3, -0.58);
        await pinch(0.85);
        await play(6, (share) => hand.quaternion.set(0, 0, -Math.sin(share / 2), Math.cos(share / 2)));
        await pinch(0.65);
        return { log, values: values() };
      });
      assertEquals(
        log,
        ["fader press", "fader release", "knob press", "knob release"].map((event) => `${event} by right hand tip`),
      );
      assertAlmostEquals(values.fader, 0.5, 1e-4);
      assertEquals(values.knob, 1);
    });

    await test.step("two controllers carry and scale a crate, and feel it", async () => {
      const { log, crate, pulses } = await run(async ({ startRig }) => {
        const { device, play, reach, log, values, lastPulse } = await startRig("controller");
        await reach("left", -0.65, 1.2, -0.4);
        await reach("right", -0.55, 1.2, -0.4);
        const pulses = [lastPulse("left")];
        for (const side of ["left", "right"] as const) {
          await play(2, () => device.controllers[side]!.updateButtonValue("squeeze", 1));
        }
        pulses.push(lastPulse("left"));
        await reach("right", -0.35, 1.2, -0.4);
        for (const side of ["left", "right"] as const) {
          await play(2, () => device.controllers[side]!.updateButtonValue("squeeze", 0));
        }
        return { log, crate: values().crate, pulses: [...pulses, lastPulse("right")] };
      });
      assertEquals(log, ["crate press by left controller tip", "crate release by right controller tip"]);
      assertAlmostEquals(crate.scale, 3, 1e-4);
      assertAlmostEquals(crate.position.x, -0.5, 1e-4);
      assertEquals(pulses, [0.1, 0.6, 0.3]);
    });

    await test.step("a trigger clicks, and a controller that drops out cancels", async () => {
      const log = await run(async ({ startRig }) => {
        const { device, play, log } = await startRig("controller"), controller = device.controllers.right!;
        for (const value of [1, 0, 1]) await play(2, () => controller.updateButtonValue("trigger", value));
        await play(10, () => controller.connected = false);
        await play(3, () => controller.connected = true);
        return log;
      });
      assertEquals(log, ["press", "release", "press", "cancel"].map((type) => `fire ${type} by right controller ray`));
    });

    await test.step("the eyes aim at a slider, and a pinch in the lap drags it", async () => {
      const { log, fader } = await run(async ({ startRig }) => {
        const { device, play, reach, log, values } = await startRig("hand", true);
        await reach("right", 0.3, 0.9, -0.2);
        await play(2, () => device.hands.right!.updatePinchValue(1));
        device.gaze!.quaternion.set(0, 0.3, 0, Math.sqrt(0.91));
        await play(5, () => device.hands.right!.position.x += 0.01);
        await play(2, () => device.hands.right!.updatePinchValue(0));
        return { log, fader: values().fader };
      });
      assertEquals(log, ["fader press by right hand ray", "fader release by right hand ray"]);
      assertAlmostEquals(fader, 0.25, 1e-3);
    });
    assert(errors.length === 0, errors.join("\n"));
  });
});
