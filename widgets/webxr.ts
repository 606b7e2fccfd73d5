/**
 * From WebXR to the pointers that widgets take, and from their events back to haptic pulses. It covers tracked hands,
 * controllers, gaze-and-pinch and taps on a screen. It imports nothing, and works beside any engine.
 *
 * @example A frame of a cockpit
 * ```ts
 * import { createLever, createPanel, stepPanel } from "@playstd/kit/widgets";
 * import { getXrPointers, pulseXrHaptics, type XrFrame, type XrPointer } from "@playstd/kit/widgets/webxr";
 *
 * let cockpit = createPanel({ items: [{ id: "throttle", widget: createLever({ detents: [0.8] }) }] });
 * let pointers: XrPointer[] = [];
 *
 * function onFrame(frame: XrFrame, space: object, dt: number): void {
 *   pointers = getXrPointers(frame, space, pointers);
 *   const { state, events } = stepPanel(cockpit, { pointers, dt, feedback: true });
 *   cockpit = state;
 *   pulseXrHaptics(pointers, events);
 * }
 * ```
 *
 * @module
 */

/** A point or a direction. */
export interface XrVector {
  /** To the right. */
  readonly x: number;
  /** Up. */
  readonly y: number;
  /** Toward the viewer. */
  readonly z: number;
}

/** What is used of an `XRPose` or an `XRJointPose`. */
export interface XrPose {
  /** An `XRRigidTransform`. */
  readonly transform: {
    readonly position: XrVector;
    readonly orientation: XrVector & { readonly w: number };
    readonly matrix: ArrayLike<number>;
  };
  /** A joint's radius, in metres. */
  readonly radius?: number;
}

/** What is used of an `XRInputSource`. */
export interface XrSource {
  /** `"left"`, `"right"` or `"none"`. */
  readonly handedness: string;
  /** `"tracked-pointer"`, `"transient-pointer"`, `"screen"` or `"gaze"`. */
  readonly targetRayMode: string;
  /** Where it points. */
  readonly targetRaySpace: object;
  /** Where it is held. */
  readonly gripSpace?: object | null;
  /** The names of its kind of device. */
  readonly profiles: readonly string[];
  /** The joints of a tracked hand. */
  readonly hand?: { get(joint: string): object | undefined } | null;
  /** Its buttons and motors. */
  readonly gamepad?: {
    readonly buttons: readonly ({ readonly pressed: boolean } | null)[];
    readonly hapticActuators?: readonly object[];
    readonly vibrationActuator?: object | null;
  } | null;
}

/** What is used of an `XRFrame`. */
export interface XrFrame {
  /** Its `XRSession`. */
  readonly session: { readonly inputSources: Iterable<XrSource>; readonly visibilityState?: string };
  /** The pose of one space in another, if it is tracked. */
  getPose(space: object, base: object): XrPose | null | undefined;
  /** The same for a joint of a hand. */
  getJointPose?(joint: object, base: object): XrPose | null | undefined;
}

/** What the fingers and the rays of {@linkcode getXrPointers} have in common. */
export interface XrPointerBase {
  /** Such as `"left hand tip"`, `"right controller ray"` or `"none tap ray"`. */
  readonly id: string;
  /** `"left"` or `"right"`, where the device knows. */
  readonly hand?: string;
  /** Whether it pinches or squeezes. */
  readonly grip?: boolean;
  /** The rotation of the wrist or the controller. */
  readonly rotation?: XrVector & { readonly w: number };
  /** False while tracking is lost. Its place is then NaN, which widgets take for lost, and should not be drawn. */
  readonly tracked: boolean;
  /** The `XRInputSource` that it came from. */
  readonly source: XrSource;
}

/** The tip of an index finger or of a controller. */
export interface XrFinger extends XrPointerBase {
  /** Its centre. */
  readonly position: XrVector;
  /** Its radius, in metres. */
  readonly radius: number;
  /** Where a pinch closed, in the wrist's frame. */
  readonly pinchedAt?: XrVector;
}

/** The ray of a hand, a controller, a gaze or a tap. */
export interface XrRay extends XrPointerBase {
  /** Where it starts. */
  readonly origin: XrVector;
  /** Where it points, at length 1. */
  readonly direction: XrVector;
  /** Whether it pinches, or its trigger is down. */
  readonly pressed: boolean;
  /** From the wrist to the origin of a gaze that a pinch has taken over. */
  readonly fromWrist?: XrVector;
  /** Present on the last frame of a tap, whose source is gone. */
  readonly ended?: true;
}

/** A pointer that any widget's step takes. */
export type XrPointer = XrFinger | XrRay;

/** Options for {@linkcode pulseXrHaptics}. */
export interface XrHapticsOptions {
  /**
   * A factor on every pulse, from 0 to 1.
   * @default {1}
   */
  readonly strength?: number;
}

/** Metres between the centres of the thumb's tip and the index finger's, at which a pinch closes and opens. */
const PINCH_CLOSES = 0.02;
const PINCH_OPENS = 0.03;
const TIP_RADIUS = 0.008;
const NOWHERE = { x: NaN, y: NaN, z: NaN };

/** The intensity and the milliseconds of the pulse for each event. */
const PULSES: Readonly<Record<string, readonly [number, number] | undefined>> = {
  hover: [0.1, 8],
  press: [0.6, 20],
  release: [0.3, 12],
  detent: [0.35, 10],
  end: [0.8, 25],
};

/** One source in one frame, with the pointers that it gave in the last. */
interface Reading {
  readonly frame: XrFrame;
  readonly space: object;
  readonly source: XrSource;
  readonly name: string;
  readonly lastTip?: XrFinger;
  readonly lastRay?: XrRay;
}

/**
 * Returns this frame's pointers in a reference space. Pass those of the last frame as `previous`, since a pinch and a
 * tap depend on what came before.
 *
 * A hand gives its index fingertip and a ray, and a controller its tip and a ray. A pinch closes at 2 cm and opens at
 * 3 cm. While tracking is lost, a pointer keeps its grip and has no place, so a short dropout does not let go.
 *
 * @example A session with nothing in its hands
 * ```ts
 * import { getXrPointers } from "@playstd/kit/widgets/webxr";
 * import { assertEquals } from "@std/assert";
 *
 * const frame = { session: { inputSources: [] }, getPose: () => null };
 * assertEquals(getXrPointers(frame, {}, []), []);
 * ```
 */
export function getXrPointers(frame: XrFrame, space: object, previous: readonly XrPointer[]): XrPointer[] {
  const action = "get XR pointers";
  demand(action, typeof frame?.getPose === "function" && Boolean(frame.session?.inputSources), "frame", "an XRFrame");
  demand(action, typeof space === "object" && space !== null, "space", "an XRReferenceSpace");
  demand(action, Array.isArray(previous), "previous", "the last frame's pointers, or [] at first");
  // Behind a system menu, input belongs to the system. Presses end in a cancel.
  if ((frame.session.visibilityState ?? "visible") !== "visible") return [];

  const sources = [...frame.session.inputSources], gaze = sources.find(({ targetRayMode }) => targetRayMode === "gaze");
  const names = new Set(previous.map(nameOf));
  const pointers = sources.flatMap((source): XrPointer[] => {
    const own = previous.filter((pointer) => pointer.source === source);
    const name = own.length > 0 ? nameOf(own[0]) : claimName(source, names);
    const lastTip = own.find((pointer) => "position" in pointer), lastRay = own.find((pointer) => "origin" in pointer);
    const reading = { frame, space, source, name, lastTip, lastRay };
    if (isTap(source)) return [readTap(reading)];
    if (source.hand) return readHand(reading, gaze);
    if (source !== gaze) return readController(reading);
    return sources.length > 1 ? [] : [readRay(reading, source, isDown(source, 0))];
  });
  const gone = previous.filter(({ source }) => isTap(source) && !sources.includes(source)) as XrRay[];
  return [...pointers, ...gone.flatMap(endTap)];
}

function demand(action: string, holds: boolean, name: string, expectation: string): void {
  if (!holds) throw new TypeError(`Cannot ${action}: ${name} must be ${expectation}`);
}

/** A source that exists only from the start of a pinch or a touch to its end. */
function isTap({ targetRayMode }: XrSource): boolean {
  return targetRayMode === "transient-pointer" || targetRayMode === "screen";
}

function isDown({ gamepad }: XrSource, button: number): boolean {
  return gamepad?.buttons[button]?.pressed ?? false;
}

/** An id without its last word. */
function nameOf({ id }: XrPointer): string {
  return id.slice(0, id.lastIndexOf(" "));
}

function claimName(source: XrSource, taken: Set<string>): string {
  const kind = isTap(source) ? "tap" : source.hand ? "hand" : source.targetRayMode === "gaze" ? "gaze" : "controller";
  let name = `${source.handedness} ${kind}`;
  for (let count = 2; taken.has(name); count++) name = `${source.handedness} ${kind} ${count}`;
  taken.add(name);
  return name;
}

function copy({ x, y, z }: XrVector): XrVector {
  return { x, y, z };
}

function shifted(point: XrVector, by: XrVector, sign: number): XrVector {
  return { x: point.x + sign * by.x, y: point.y + sign * by.y, z: point.z + sign * by.z };
}

function baseOf(
  { source, name }: Reading,
  part: "tip" | "ray",
  held: XrPose | null | undefined,
): Omit<XrPointerBase, "tracked"> {
  const turn = held?.transform.orientation, hand = source.handedness === "none" ? name : source.handedness;
  return { id: `${name} ${part}`, hand, source, rotation: turn && { ...copy(turn), w: turn.w } };
}

/** A ray along the −z of the target ray of `aim`. */
function readRay(reading: Reading, aim: XrSource, pressed: boolean, held?: XrPose | null): XrRay {
  const transform = reading.frame.getPose(aim.targetRaySpace, reading.space)?.transform, matrix = transform?.matrix;
  return {
    ...baseOf(reading, "ray", held),
    origin: transform ? copy(transform.position) : NOWHERE,
    direction: matrix ? { x: -matrix[8], y: -matrix[9], z: -matrix[10] } : NOWHERE,
    pressed,
    tracked: transform !== undefined,
  };
}

/** Its trigger and its squeeze button are the first two of the standard mapping. Near a widget, either one grabs. */
function readController(reading: Reading): XrPointer[] {
  const { frame, space, source } = reading, trigger = isDown(source, 0), squeeze = isDown(source, 1);
  const pose = frame.getPose(source.targetRaySpace, space), tracked = Boolean(pose);
  const position = pose ? copy(pose.transform.position) : NOWHERE;
  return [
    { ...baseOf(reading, "tip", pose), position, radius: TIP_RADIUS, grip: trigger || squeeze, tracked },
    { ...readRay(reading, source, trigger, pose), grip: squeeze },
  ];
}

function readHand(reading: Reading, gaze: XrSource | undefined): XrPointer[] {
  const { frame, space, source, lastTip, lastRay } = reading;
  const [wrist, index, thumb] = ["wrist", "index-finger-tip", "thumb-tip"].map((name) => {
    const joint = source.hand!.get(name);
    return joint && frame.getJointPose?.(joint, space);
  });
  const tip = wrist && index && thumb ? readPinch(reading, wrist, index, thumb) : {
    grip: false,
    radius: TIP_RADIUS,
    ...lastTip,
    ...baseOf(reading, "tip", null),
    position: NOWHERE,
    tracked: false,
  };
  // A hand that cannot select, as on visionOS, comes with a tap of its own for each pinch.
  if (!source.gamepad && !source.profiles.includes("generic-hand-select")) return [tip];

  const grip = tip.grip!, ray = { ...readRay(reading, gaze ?? source, grip, wrist), grip };
  if (!tip.tracked) return [tip, { ...ray, ...grip && lastRay, origin: NOWHERE, tracked: false }];
  // The eyes choose the target. Until the pinch has opened, the ray then moves with the hand, wherever they look.
  const { position } = wrist!.transform, { direction, fromWrist } = lastRay ?? {};
  if (direction && fromWrist) {
    const origin = grip || !lastRay!.tracked ? shifted(position, fromWrist, 1) : lastRay!.origin;
    return [tip, {
      ...ray,
      origin,
      direction,
      tracked: true,
      ...grip && { fromWrist },
    }];
  }
  return [tip, gaze && grip && ray.tracked ? { ...ray, fromWrist: shifted(ray.origin, position, -1) } : ray];
}

/** A closed pinch stays fixed to the wrist, so that the fingers do not drag what they hold as they start to open. */
function readPinch(reading: Reading, wrist: XrPose, index: XrPose, thumb: XrPose): XrFinger {
  const { position } = index.transform, gap = shifted(position, thumb.transform.position, -1), { lastTip } = reading;
  const grip = Math.hypot(gap.x, gap.y, gap.z) < (lastTip?.grip ? PINCH_OPENS : PINCH_CLOSES);
  const tip = {
    ...baseOf(reading, "tip", wrist),
    position: copy(position),
    radius: index.radius ?? TIP_RADIUS,
    grip,
    tracked: true,
  };
  if (!grip) return tip;
  const m = wrist.transform.matrix, reach = shifted(position, wrist.transform.position, -1);
  const along = (column: number) => m[column] * reach.x + m[column + 1] * reach.y + m[column + 2] * reach.z;
  const pinchedAt = lastTip?.pinchedAt ?? { x: along(0), y: along(4), z: along(8) };
  const back = (row: number) =>
    m[row] * pinchedAt.x + m[row + 4] * pinchedAt.y + m[row + 8] * pinchedAt.z + m[row + 12];
  return { ...tip, position: { x: back(0), y: back(1), z: back(2) }, pinchedAt };
}

/** A ray must be seen up before it can press, so a tap aims for one frame, and presses from the next. */
function readTap(reading: Reading): XrRay {
  const { frame, space, source, lastRay } = reading, pressed = Boolean(lastRay?.tracked || lastRay?.pressed);
  const held = source.gripSpace && frame.getPose(source.gripSpace, space);
  return { ...readRay(reading, source, pressed, held), ...source.gripSpace && { grip: pressed } };
}

/** A tap whose source is gone lets go where it last was. One that lasted a single frame presses first. */
function endTap(ray: XrRay): XrRay[] {
  if (ray.ended) return [];
  const pressed = !ray.pressed;
  return [{ ...ray, pressed, ...ray.grip !== undefined && { grip: pressed }, ...!pressed && { ended: true } }];
}

/** What is used of a `GamepadHapticActuator`. Headsets offer the first method, and desktop browsers the second. */
interface Motor {
  pulse?(intensity: number, duration: number): Promise<unknown>;
  playEffect?(type: string, effect: object): Promise<unknown>;
}

/**
 * Plays a short pulse on the controller behind each hover, press, release and tick; of several in one frame, the
 * strongest. Step with `feedback: true` to get hovers and ticks. A hand has no motor, and is passed over.
 *
 * @example Events with no controller behind them do nothing
 * ```ts
 * import { pulseXrHaptics } from "@playstd/kit/widgets/webxr";
 *
 * pulseXrHaptics([], [{ type: "press", pointer: "mouse" }], { strength: 0.5 });
 * ```
 */
export function pulseXrHaptics(
  pointers: readonly XrPointer[],
  events: readonly { readonly type: string; readonly pointer?: string | number; readonly at?: string }[],
  options: XrHapticsOptions = {},
): void {
  const action = "pulse XR haptics", strength = options?.strength ?? 1;
  demand(action, Array.isArray(pointers), "pointers", "an array");
  demand(action, Array.isArray(events), "events", "an array");
  if (!(strength >= 0 && strength <= 1)) {
    throw new RangeError(`Cannot ${action}: strength must be from 0 to 1, received ${strength}`);
  }
  const strongest = new Map<XrSource, readonly [number, number]>();
  for (const { type, pointer, at } of events) {
    const pulse = PULSES[at ?? type], source = pointers.find(({ id }) => id === pointer)?.source;
    if (pulse && source && pulse[0] > (strongest.get(source)?.[0] ?? 0)) strongest.set(source, pulse);
  }
  for (const [{ gamepad }, [full, duration]] of strength > 0 ? strongest : []) {
    const motor: Motor | null | undefined = gamepad?.hapticActuators?.[0] ?? gamepad?.vibrationActuator;
    const intensity = full * strength, effect = { duration, strongMagnitude: intensity, weakMagnitude: intensity };
    // A motor that refuses, as one does while its controller sleeps, is no fault of the caller's.
    (motor?.pulse ? motor.pulse(intensity, duration) : motor?.playEffect?.("dual-rumble", effect))?.catch(() => {});
  }
}
