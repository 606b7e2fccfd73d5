// The sizes that the module accepts. Within them, every product fits a double and every vertex a 32-bit float.

/** The largest coordinate, length or speed. */
export const LARGEST = 1e9;
/** The smallest radius or other length that cannot be zero. */
export const SMALLEST = 1e-6;
export const MOST_VERTICES = 2 ** 24;
export const MOST_POINTS = 2 ** 20;
export const MOST_SUBDIVISIONS = 256;
/** The shortest segment, in radii. */
export const SHORTEST_RADII = 0.01;
