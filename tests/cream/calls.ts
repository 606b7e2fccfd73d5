import type { Calls } from "../_support/tables.ts";

export const calls: Calls = {
  buildStrandMesh: [{ args: () => [[0, 0, 0, 1, 0, 0], { radius: 0.1 }] }],
};
