// The grid of pockets. `%` is exact in floating point, so a position splits into a cell and an offset with no rounding
// however far out it is.

/** How far a coordinate lies above the grid point at or below it. */
export function offsetInCell(coordinate: number, size: number): number {
  const rest = coordinate % size;
  return rest < 0 ? rest + size : rest;
}

/** The index of the grid point at or below a coordinate. It is never -0. */
export function cellOf(coordinate: number, size: number): number {
  const rest = coordinate % size;
  return Math.round((coordinate - rest) / size) + (rest < 0 ? -1 : 0);
}

/**
 * Of the two grid points of a cell on one axis, the one whose index is odd or even as `parity` says: 0 for the lower, 1
 * for the upper. Giving each pocket the slot of its parities lets it keep that slot while its neighbours change.
 */
export function sideOf(cell: number, parity: number): number {
  return (cell ^ parity) & 1;
}
