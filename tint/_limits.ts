// The sizes past which a call is refused.

/** The most vertices in a batch, and looks in an array. */
export const MOST_VERTICES = 0x1000000;
/** The most indices in a batch. */
export const MOST_INDICES = 0x4000000;
/** The most items in a batch, and props in a list. */
export const MOST_PROPS = 0x100000;
/** The largest coordinate, scale or amount. The product of two still fits a 32-bit float. */
export const LARGEST = 1e15;
