import type { Vec3 } from "../../../cream/mod.ts";
import { vec3 } from "../../draw/math.ts";
import type { Pixels } from "../../draw/pixels.ts";

/** The pen's path through "cream" in one stroke: x, y, and a third number where it passes over itself. */
const LETTERS = [
  [[7.5, 8], [5.5, 10], [2, 9], [0, 4.5], [2, 0.3], [6.5, 0.6], [10.5, 5]],
  [[12.6, 10], [12, 12], [11.2, 10.5, 1], [13.5, 9.3, 1], [17, 9.2], [16.6, 5], [17.4, 0.8], [20.5, 0.8]],
  [[25.5, 3.8], [28.5, 7.8], [26.5, 10], [23.4, 7.4], [23, 3.2, 1], [26, 0], [30.5, 1.5], [33, 5]],
  [[35.5, 9], [39, 10], [40.6, 8.6], [38, 9.6, 1], [34.6, 7.6, 1], [33.6, 3.4, 1], [35.6, 0], [39, 2.5], [41, 7]],
  [[41.6, 9.6], [41.2, 6, 1], [41.4, 1.6], [43.8, 0.4], [46, 5]],
  [[48, 9.6], [50, 8], [49.4, 3], [49, 0], [50, 4, 1], [53.4, 9.6], [55.8, 8], [55.2, 3], [54.8, 0], [55.8, 4, 1]],
  [[59.2, 9.6], [61.6, 8], [61, 3], [62.6, 0], [66, 2], [68, 5]],
];

/** Lying on the floor, in front. */
export const HANDWRITING: Vec3[] = LETTERS.flat()
  .map(([x, y, over = 0]) => vec3(0.05 * (x - 34), 0.05 + 0.05 * over, 1.65 - 0.068 * y));

/** A texture whose columns go round a strand, and colour each point of its star. */
export function stripes(starPoints: number): Pixels {
  const colors = [[255, 150, 178], [255, 248, 240], [140, 214, 240], [255, 228, 140], [255, 248, 240]];
  const width = 32 * starPoints, data = new Uint8ClampedArray(4 * width);
  for (let x = 0; x < width; x++) data.set([...colors[Math.round(x / 32) % starPoints % colors.length], 255], 4 * x);
  return { width, height: 1, data };
}
