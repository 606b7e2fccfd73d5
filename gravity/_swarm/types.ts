// What a swarm is. `swarm.ts` re-exports these types.

/** Many bodies, as flat arrays that a GPU takes as they are: all `Float32Array`, or all `Float64Array`. */
export interface Swarm<Values extends Float32Array | Float64Array = Float32Array | Float64Array> {
  /** Each body's mass. Zero makes a test particle. There may be up to 2,000,000. */
  readonly masses: Values;
  /** x, y and z of each body. */
  readonly positions: Values;
  /** x, y and z of each body's velocity. */
  readonly velocities: Values;
}

/** A swarm whose bodies have sizes, for {@linkcode stepSwarmWithCollisions}. */
export interface SwarmWithRadii<Values extends Float32Array | Float64Array = Float32Array | Float64Array>
  extends Swarm<Values> {
  /** Each body's radius. Zero makes a point, which only larger bodies can hit. */
  readonly radii: Values;
}

/**
 * The precision of a swarm's arrays, and of the sums over them. Float32 is about twice as fast, but rounds each position
 * by up to 6e-8 of its distance from the origin, and swallows a step that moves a body by less.
 */
export type SwarmPrecision = "float32" | "float64";

/** The kind of array that holds a precision. */
export type SwarmArray<P extends SwarmPrecision> = P extends "float32" ? Float32Array<ArrayBuffer>
  : Float64Array<ArrayBuffer>;
