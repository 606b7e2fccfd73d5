/** The shape of a strand's section, and how it turns along the strand. */
export interface StrandStyle {
  /**
   * How many points the star has, from 2 to 128. Corner `i` lies at the angle `π i / starPoints`.
   * @default {5}
   */
  readonly starPoints?: number;
  /**
   * The radius of the star's odd corners over that of its even ones, from 0.01 to 1. At 1 the strand is round.
   * @default {0.6}
   */
  readonly innerRatio?: number;
  /**
   * A section to use instead of the star: 3 to 256 corners in either winding, in units of the radius. The ends close
   * toward the origin, so every corner should be visible from there.
   */
  readonly outline?: readonly { readonly x: number; readonly y: number }[];
  /**
   * The section is shaded as a crisp edge at corners where it turns by more than this many radians.
   * @default {0.9}
   */
  readonly creaseAngle?: number;
  /**
   * How fast the section turns, in radians a metre. Positive makes a right-handed screw.
   * @default {0.2 / radius}
   */
  readonly twist?: number;
  /**
   * The amplitude of a sine wave added to the section's turn, in radians, from 0 to π.
   * @default {0.12}
   */
  readonly wobble?: number;
  /**
   * The wavelength of the wobble, in metres.
   * @default {12 * radius}
   */
  readonly wobbleLength?: number;
}
