// Runs in the browser: Meta's WebXR emulator, and a cockpit that it works through the adapter.

// deno-lint-ignore-file no-explicit-any
import { metaQuest3, metaQuestPro, P_GAMEPAD, XRDevice } from "iwer";
import * as widgets from "../../widgets/mod.ts";
import { getXrPointers, pulseXrHaptics, type XrPointer } from "../../widgets/webxr.ts";

const at = (x: number, y: number, z: number) => ({ position: { x, y, z } });

/** Puts an emulated headset in the place of the browser's own. */
export function installHeadset(hasGaze = false): XRDevice {
  const device = new XRDevice(hasGaze ? metaQuestPro : metaQuest3);
  device.installRuntime({ forceInstall: true });
  return device;
}

/** A session in which `play` counts out frames. The dash is 60 cm ahead, and a crate floats to the left. */
export async function startRig(mode: "hand" | "controller", hasGaze = false) {
  const device = installHeadset(hasGaze), { navigator, XRWebGLLayer, document } = globalThis as any;
  device.primaryInputMode = mode;
  const optionalFeatures = ["local-floor", "hand-tracking", ...hasGaze ? ["gaze-tracking"] : []];
  const session = await navigator.xr.requestSession("immersive-vr", { optionalFeatures });
  const gl = document.createElement("canvas").getContext("webgl2");
  session.updateRenderState({ baseLayer: new XRWebGLLayer(session, gl) });
  const space = await session.requestReferenceSpace("local-floor");

  let cockpit = widgets.createPanel({
    items: [
      { id: "fire", widget: widgets.createButton(), pose: at(0.25, 1.5, -0.6) },
      { id: "fader", widget: widgets.createSlider({ width: 0.22, handleLength: 0.02 }), pose: at(0, 1.6, -0.6) },
      {
        id: "knob",
        widget: widgets.createDial({ endless: true, max: 2 * Math.PI, step: 0.25 }),
        pose: at(0, 1.3, -0.6),
      },
      { id: "crate", widget: widgets.createHandle({ value: at(-0.6, 1.2, -0.4) }) },
    ],
  });
  const log: string[] = [];
  let pointers: XrPointer[] = [];

  /** Runs some frames, and calls `each` ahead of every one with the share of them that it completes. */
  async function play(count: number, each?: (share: number) => void): Promise<void> {
    for (let i = 1; i <= count; i++) {
      each?.(i / count);
      await new Promise<void>((resolve) =>
        session.requestAnimationFrame((_: number, frame: any) => {
          pointers = getXrPointers(frame, space, pointers);
          const { state, events } = widgets.stepPanel(cockpit, { pointers, dt: 1 / 72, feedback: true });
          cockpit = state;
          pulseXrHaptics(pointers, events);
          for (const event of events) {
            if (["press", "release", "cancel"].includes(event.type)) {
              log.push(`${event.target} ${event.type} by ${(event as any).pointer}`);
            }
          }
          resolve();
        })
      );
    }
  }

  /** Moves a hand or a controller so that its tip glides to a point. */
  async function reach(side: "left" | "right", x: number, y: number, z: number, frames = 4): Promise<void> {
    const { position } = (mode === "hand" ? device.hands : device.controllers)[side]!;
    const tip = (pointers.find(({ id }) => id === `${side} ${mode} tip`) as widgets.FingerPointer).position;
    const [dx, dy, dz] = [x - tip.x, y - tip.y, z - tip.z].map((part) => part / frames);
    await play(frames, () => position.set(position.x + dx, position.y + dy, position.z + dz));
  }

  await play(2);
  return {
    device,
    log,
    play,
    reach,
    values: () => widgets.getPanelValues(cockpit) as any,
    lastPulse: (side: "left" | "right") =>
      (device.controllers[side]!.inputSource.gamepad!.hapticActuators[0] as any)[P_GAMEPAD].lastPulse?.value,
  };
}
