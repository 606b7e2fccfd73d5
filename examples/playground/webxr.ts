// The page that works a cockpit with a headset or a mouse. `webxr/` says what is in it, and draws it.

// @ts-types="@types/three"
import * as THREE from "three";
import { stepPanel } from "../../widgets/mod.ts";
import { getXrPointers, pulseXrHaptics, type XrPointer } from "../../widgets/webxr.ts";
import { byId } from "./dom.ts";
import { afterEvents, cockpitModels, createCockpit, EYES } from "./webxr/cockpit.ts";
import { watchMouse } from "./webxr/mouse.ts";
import { createView } from "./webxr/view.ts";

const LONGEST_STEP = 1 / 20;

function run(canvas: HTMLCanvasElement): void {
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  const view = createView(renderer, EYES), takeMouseSteps = watchMouse(canvas, view.camera);
  let cockpit = createCockpit(), hands: XrPointer[] = [], last = 0;

  renderer.setAnimationLoop((now, frame) => {
    const dt = THREE.MathUtils.clamp((now - last) / 1000, 0, LONGEST_STEP), space = renderer.xr.getReferenceSpace();
    last = now;
    hands = frame && space ? getXrPointers(frame, space, hands) : [];

    // A mouse may go down and up between two frames, so each change of its button has a step of its own.
    const steps = frame ? [hands] : takeMouseSteps();
    const [hits] = steps.map((pointers) => {
      const { state, events, hits } = stepPanel(cockpit.panel, { pointers, dt: dt / steps.length, feedback: true });
      cockpit = afterEvents({ ...cockpit, panel: state }, events, dt / steps.length, now / 1000);
      pulseXrHaptics(hands, events);
      return hits;
    }).slice(-1);

    view.draw(cockpitModels(cockpit, now / 1000), hands, hits);
    if (byId("heard").textContent !== cockpit.heard) byId("heard").textContent = cockpit.heard;
  });
  offerHeadset(renderer).catch(showProblem);
}

async function offerHeadset(renderer: THREE.WebGLRenderer): Promise<void> {
  const button = byId<HTMLButtonElement>("enter"), { xr } = navigator;
  if (!await xr?.isSessionSupported("immersive-vr")) return;
  // The origin is then at the eyes, so the cockpit suits someone who sits as well as someone who stands.
  renderer.xr.setReferenceSpaceType("local");
  renderer.xr.enabled = true;
  Object.assign(button, { disabled: false, textContent: "Enter VR" });
  button.onclick = () =>
    xr!.requestSession("immersive-vr", { optionalFeatures: ["hand-tracking"] })
      .then((session) => renderer.xr.setSession(session)).catch(showProblem);
}

function showProblem(error: Error): void {
  byId("problem").textContent = error.message;
}

try {
  run(byId<HTMLCanvasElement>("canvas"));
} catch (error) {
  showProblem(error as Error);
  throw error;
}
