/**
 * Physical controls for fingers and rays in 3D: buttons, toggles, radio groups, sliders, dials, levers, two-axis pads,
 * keyboards, handles, scroll panels, and panels of them all. The state says where each part is and which look applies,
 * and you draw it.
 *
 * Everything happens in a widget's own frame, along the path that each finger swept since the last step. So a fast poke
 * is not missed, a finger from behind or from the side does nothing, and a moving cockpit behaves as one at rest.
 * Every `"press"`, which a grab is too, ends in exactly one `"release"` or `"cancel"`.
 * State is plain data that survives JSON.
 *
 * @example A finger pokes a button
 * ```ts
 * import { createButton, stepButton } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const pose = { position: { x: 0, y: 1.2, z: -0.4 } };
 * let button = createButton();
 * const heard: string[] = [];
 * for (const z of [-0.35, -0.42, -0.35]) {
 *   const pointers = [{ id: "index", position: { x: 0, y: 1.2, z }, radius: 0.008 }];
 *   const { state, events } = stepButton(button, { pointers, pose, dt: 1 / 60 });
 *   button = state;
 *   heard.push(...events.map((event) => event.type));
 * }
 * assertEquals(heard, ["press", "release"]);
 * ```
 *
 * @module
 */

export type { Pose, Quat, Stepped, Vec3 } from "../_internal/types.ts";
export { type Button, type ButtonOptions, createButton, stepButton } from "./button.ts";
export { createDial, type Dial, type DialOptions, stepDial } from "./dial.ts";
export type { WidgetFace, WidgetFaceOptions, WidgetLook, WidgetMotion, WidgetTouch } from "./face.ts";
export { getWidget } from "./get_widget.ts";
export {
  createHandle,
  type Handle,
  type HandleBody,
  type HandleLimits,
  type HandleOptions,
  stepHandle,
} from "./handle.ts";
export type {
  AnyWidgetValue,
  FingerPointer,
  HandlePose,
  PanelInput,
  RayPointer,
  WidgetChangeEvent,
  WidgetEvent,
  WidgetFeedbackEvent,
  WidgetFeedbackStep,
  WidgetHit,
  WidgetInput,
  WidgetPointer,
  WidgetPointerBase,
  WidgetPose,
  WidgetPressEvent,
  WidgetStep,
  WidgetValue,
  XyValue,
} from "./input.ts";
export type { AnyWidget, PanelItem, PanelItemOptions, PanelItemPose, Widget } from "./item.ts";
export {
  createKeyboard,
  type Keyboard,
  type KeyboardKey,
  type KeyboardOptions,
  type KeyOptions,
  stepKeyboard,
} from "./keyboard.ts";
export { type ItemLayoutOptions, layOutItems } from "./lay_out_items.ts";
export { createLever, type Lever, type LeverOptions, stepLever } from "./lever.ts";
export { createPanel, type Panel, type PanelBacking, type PanelOptions, stepPanel } from "./panel.ts";
export { createRadioGroup, type RadioGroup, type RadioGroupOptions, stepRadioGroup } from "./radio_group.ts";
export { createScrollPanel, type ScrollPanel, type ScrollPanelOptions, stepScrollPanel } from "./scroll_panel.ts";
export { createSlider, type Slider, type SliderOptions, stepSlider } from "./slider.ts";
export { createToggle, stepToggle, type Toggle, type ToggleOptions } from "./toggle.ts";
export { getPanelValues, setPanelValues, setWidgetValue } from "./values.ts";
export { createXyPad, stepXyPad, type XyPad, type XyPadOptions } from "./xy_pad.ts";
