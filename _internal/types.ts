/** A point or a direction. three.js and Babylon.js vectors fit. */
export interface Vec3 {
  /** To the right. */
  readonly x: number;
  /** Up. */
  readonly y: number;
  /** Toward the viewer. */
  readonly z: number;
}

/** A rotation, as a quaternion. three.js and Babylon.js quaternions fit. */
export interface Quat {
  /** The axis's x, times the sine of half the angle. */
  readonly x: number;
  /** The axis's y, times the sine of half the angle. */
  readonly y: number;
  /** The axis's z, times the sine of half the angle. */
  readonly z: number;
  /** The cosine of half the angle. */
  readonly w: number;
}

/** A half-line. A three.js or Babylon.js `Ray` fits. */
export interface Ray {
  /** Where it starts. */
  readonly origin: Vec3;
  /** Where it points, at any length. */
  readonly direction: Vec3;
}

/** Where an object stands: it is scaled, then rotated, then moved. */
export interface Pose {
  /** The object's origin, in world space. */
  readonly position: Vec3;
  /** No rotation when left out. */
  readonly rotation?: Quat;
  /** One factor for all of the object's axes, or one for each. 1 when left out. */
  readonly scale?: number | Vec3;
}

/**
 * A colour, with each channel from 0 to 1. Whatever takes one says whether it is linear or sRGB. A three.js `Color`
 * holds linear values, so it fits the linear ones only; the three.js adapters convert it where need be.
 */
export interface Rgb {
  /** Red. */
  readonly r: number;
  /** Green. */
  readonly g: number;
  /** Blue. */
  readonly b: number;
}

/** Indexed triangles, in flat arrays that a GPU takes as they are. */
export interface Mesh {
  /** x, y and z of each vertex. */
  readonly positions: Float32Array<ArrayBuffer>;
  /** x, y and z of each vertex's unit normal. */
  readonly normals: Float32Array<ArrayBuffer>;
  /** u and v of each vertex. */
  readonly uvs: Float32Array<ArrayBuffer>;
  /** Three vertices for each triangle, counter-clockwise from outside; 32-bit past 65,535 vertices. */
  readonly indices: Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;
}

/** A run of vertices, indices or instances, such as the part of a buffer to upload again. */
export interface Span {
  /** The first item. */
  readonly start: number;
  /** How many items. */
  readonly count: number;
}

/** What stepping something that evolves returns. */
export interface Stepped<State, Event> {
  /** The state to pass to the next step. */
  readonly state: State;
  /** What happened during this step, in order. */
  readonly events: Event[];
}
