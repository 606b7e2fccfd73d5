// Shows a scene's words, and the buttons that it has a use for.

import type { Scene } from "../../scene.ts";
import { byId } from "../dom.ts";

/** How to work a scene on a touch screen, where a swipe up or down scrolls the page unless the scene takes it. */
function describeTouch({ pointerHint, orbit, multiTouch }: Scene): string {
  if (multiTouch) return "Each finger plays.";
  if (!orbit) return "";
  return pointerHint
    ? "Two fingers turn the camera, and a pinch zooms."
    : "A swipe sideways turns the camera, and a pinch zooms.";
}

function describeMouseAndKeys({ pointerHint, orbit, step }: Scene): string {
  const turners = pointerHint ? "A right drag, or Shift with the arrows," : "A drag or an arrow";
  return [
    pointerHint && "The arrows and Space work as a pointer.",
    orbit && `${turners} turns the camera; the wheel, + and − zoom.`,
    step ? "P pauses, . steps and R restarts." : "R restarts.",
  ].filter(Boolean).join(" ");
}

export function describeScene(scene: Scene): void {
  const isTouchScreen = matchMedia("(pointer: coarse)").matches, invitation = scene.pointerHint ?? "";
  document.title = `${scene.title} · playstd`;
  byId("title").textContent = scene.title;
  byId("about").textContent = scene.about;
  byId("invitation").textContent = isTouchScreen
    ? invitation.replaceAll("Click", "Tap").replaceAll("click", "tap")
    : invitation;
  byId("hint").textContent = isTouchScreen ? describeTouch(scene) : describeMouseAndKeys(scene);
  byId("connect").hidden = !scene.lights;
  byId("save").hidden = !scene.files;
  byId("pause").hidden = byId("step").hidden = !scene.step;
}
