// The options and the state that all touchable widgets share.

import type { Quat } from "../_internal/types.ts";

/** How a widget feels under a finger. Lengths are metres in its own frame, up to 1e6, so they scale with its pose. */
export interface WidgetFaceOptions {
  /**
   * A finger presses when it goes deeper than this. Widgets that are dragged default to half as much.
   * @default {0.01}
   */
  readonly pressDepth?: number;
  /**
   * A finger releases when it comes back under this depth, which must be less than `pressDepth`.
   * @default {pressDepth / 2}
   */
  readonly releaseDepth?: number;
  /**
   * How deep the cap can sink; at least `pressDepth`.
   * @default {1.25 * pressDepth}
   */
  readonly travel?: number;
  /**
   * How far in front of the face a finger starts to hover. It can grab from as far, on either side.
   * @default {0.05}
   */
  readonly hoverDistance?: number;
  /**
   * How far past the edge a finger that came in through the face may stray before it has slid off.
   * @default {0.005}
   */
  readonly edgeMargin?: number;
  /**
   * The natural frequency of the cap's spring, in hertz, from 0.01 to 1,000.
   * @default {8}
   */
  readonly springFrequency?: number;
  /**
   * The spring's damping ratio, from 0.01 to 100. Under 1, the cap bounces past its rest.
   * @default {1}
   */
  readonly springDamping?: number;
}

/** Which look to draw. A finger that touches but has not yet pressed still hovers. */
export type WidgetLook = "idle" | "hover" | "pressed" | "disabled";

/** What a widget remembers of one pointer, in its own frame. */
export interface WidgetTouch {
  /** The pointer's id. */
  readonly id: string | number;
  /** Whether the pointer is a ray. */
  readonly ray: boolean;
  /** Metres to the right of the face's centre. */
  readonly x: number;
  /** Metres above the face's centre. */
  readonly y: number;
  /** Metres behind the face; negative in front of it. */
  readonly depth: number;
  /**
   * `"touch"` and `"press"` came in through the face. So did `"spent"`, but the widget was disabled, so it does nothing
   * until it has left.
   */
  readonly phase: "away" | "hover" | "touch" | "press" | "spent";
  /** Seconds since the pointer was last seen. */
  readonly lostFor: number;
  /** @internal Steps since the pointer was last seen, if any. */
  readonly lostSteps?: number;
  /** Present while its grip is closed. */
  readonly grip?: true;
  /** @internal Seconds since its grip opened, for as long as that keeps it from poking. */
  readonly openFor?: number;
  /** @internal The rotation of a wrist that grips a dial. */
  readonly rotation?: Quat;
  /** @internal What tells a finger that drags from one that goes in or out at a slant. */
  readonly slant?: {
    /** The centre of the small box that the finger has to leave, sideways or in depth. */
    readonly anchor: { readonly x: number; readonly y: number; readonly depth: number };
    /** The deepest place that it has been since it last clearly moved sideways. */
    readonly deepest: { readonly x: number; readonly y: number; readonly depth: number };
    /** Where the finger last moved sideways. */
    readonly rest: { readonly x: number; readonly y: number };
    /** How it left the last box: 1 inward, −1 outward, and 0 sideways. */
    readonly heading: number;
    /** Whether it is going in or out, so that it drags nothing. */
    readonly poking: boolean;
  };
}

/** The state that every widget with a face shares, with the options they were made with. */
export interface WidgetFace extends Required<WidgetFaceOptions> {
  /** The format of this state. */
  readonly version: 1;
  /** The face's size along x, in metres. */
  readonly width: number;
  /** The face's size along y, in metres. */
  readonly height: number;
  /** Which look to draw. */
  readonly look: WidgetLook;
  /** True from a `"press"` until its `"release"` or `"cancel"`. */
  readonly pressed: boolean;
  /** How near the nearest pointer over the face is: 0 at `hoverDistance`, 1 on touching. */
  readonly proximity: number;
  /**
   * How far the cap is pushed in, in metres. Draw it at z = −depth. It stays with a finger, and springs back once free.
   */
  readonly depth: number;
  /** How fast the spring changes `depth`, in metres per second. */
  readonly depthVelocity: number;
  /** The id of the pointer that is in charge, among those that press. */
  readonly holder: string | number | null;
  /** Every pointer that the widget knows of. Inside a panel, those that are `"away"` are mostly left out. */
  readonly touches: readonly WidgetTouch[];
}

/** How a slider, a dial, a lever or a scroll panel is moving, in the units of its value. */
export interface WidgetMotion {
  /** Where it is, between steps too. */
  readonly position: number;
  /** How fast it moves, per second. */
  readonly velocity: number;
  /** Where it is heading, if no end stops it. */
  readonly target: number;
  /** How quickly it closes on `target`, per second. */
  readonly rate: number;
  /** @internal The detent or the end that it last ticked at, until it has clearly left that. */
  readonly notch?: number;
}
