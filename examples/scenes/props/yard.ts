// Lays out the yard: stacks of crates, steel drums, a winding trail of red barrels, and the concrete under them.

import { type BatchMesh, type BlastProp, type Look, pickTint, type Quat, type Vec3 } from "../../../tint/mod.ts";
import { randomAt, turn, vec3 } from "../../draw/math.ts";
import { buildBarrel, buildCrate, buildExplosiveBarrel } from "./meshes.ts";

/** One object serves as an item of the batch, a prop for blasts, and a body that tumbles. */
export interface Prop extends BlastProp {
  readonly mesh: BatchMesh;
  readonly rotation: Quat;
  readonly scale: number;
  readonly radius: number;
  readonly look: Partial<Look>;
  /** Whether it is a barrel, which lies lower on its side than a crate. */
  readonly round?: boolean;
  /** Both are absent while it rests. */
  readonly velocity?: Vec3;
  readonly spin?: Vec3;
  /** The prop that it is stacked on. */
  readonly support?: number;
}

const COLUMNS = 9, ROWS = 5, SPACING = 1.5;
export const HALF_WIDTH = SPACING * (COLUMNS + 1) / 2, HALF_DEPTH = SPACING * (ROWS + 1) / 2;

const CRATES = [
  buildCrate({ r: 0.9, g: 0.56, b: 0.24 }),
  buildCrate({ r: 0.9, g: 0.56, b: 0.24 }),
  buildCrate({ r: 0.95, g: 0.85, b: 0.66 }),
  buildCrate({ r: 0.2, g: 0.62, b: 0.42 }),
];
const DRUMS = [buildBarrel(), buildBarrel({ r: 0.08, g: 0.3, b: 0.75 }, { r: 0.8, g: 0.8, b: 0.8 })];
const RED_BARREL = buildExplosiveBarrel();

/** The row in which a column has its red barrel. */
function trailRow(column: number): number {
  return Math.round((ROWS - 1) * (0.72 + 0.22 * Math.cos(0.8 * column)));
}

/** The props, from left to right. */
export function layOutYard(seed: number, fuse: number): Prop[] {
  const props: Prop[] = [];
  for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
    let draws = 0;
    const random = (): number => randomAt(seed, 32 * cell + draws++);
    const pick = (meshes: BatchMesh[]): BatchMesh => meshes[Math.floor(random() * meshes.length)];
    const column = Math.floor(cell / ROWS), row = cell % ROWS, inFront = row - trailRow(column);
    const x = SPACING * (column - (COLUMNS - 1) / 2 + 0.2 * random() - 0.1);
    const z = SPACING * (row - (ROWS - 1) / 2 + 0.2 * random() - 0.1);
    const place = (mesh: BatchMesh, scale: number, floor: number, fields: Partial<Prop>): void => {
      const look = { tint: pickTint(props.length, { seed }), damage: 0.06 * random() };
      const rotation = turn(vec3(0, 1, 0), 0.7 * random() - 0.35), position = vec3(x, floor + scale / 2, z);
      props.push({ mesh, position, rotation, scale, radius: scale / 2, health: 20, look, ...fields });
    };

    const kind = random();
    if (inFront === 0) {
      const explosive = { radius: 2.6, damage: 12, heat: 0.95, impulse: 8, fuse: fuse * (0.7 + 0.6 * random()) };
      place(RED_BARREL, 1.3, 0, { round: true, health: 1.5, explosive, look: { shininess: 0.7 } });
    } else if (inFront > 0 && kind < 0.8 || inFront === -1 && kind > 0.5) continue;
    else if (kind < 0.3) place(pick(DRUMS), 1.05 + 0.15 * random(), 0, { round: true });
    else {
      // Stacks grow toward the back, where they hide nothing.
      const height = inFront > 0 ? 1 : 1 + Math.floor(random() * (3.4 - 0.9 * row));
      for (
        let level = 0, floor = 0, size = 0.95 + 0.25 * random();
        level < height;
        level++, floor += size, size *= 0.85
      ) {
        place(pick(CRATES), size, floor, { support: level > 0 ? props.length - 1 : undefined });
      }
    }
  }
  return props;
}

/** Concrete slabs, with vertices close enough together to take scorch marks. */
export function buildGround(): BatchMesh {
  const STEPS = 3, SEAM = 0.015, positions: number[] = [], colors: number[] = [], indices: number[] = [];
  for (let slab = 0; slab < (COLUMNS + 1) * (ROWS + 1); slab++) {
    const left = SPACING * (slab % (COLUMNS + 1)) - HALF_WIDTH;
    const back = SPACING * Math.floor(slab / (COLUMNS + 1)) - HALF_DEPTH;
    for (let j = 0; j <= STEPS; j++) {
      for (let i = 0; i <= STEPS; i++) {
        const here = positions.length / 3, step = (SPACING - 2 * SEAM) / STEPS;
        const grey = 0.52 + 0.06 * randomAt(1, slab) + 0.02 * randomAt(2, here);
        positions.push(left + SEAM + i * step, 0, back + SEAM + j * step);
        colors.push(grey, grey * 0.97, grey * 0.92);
        if (i > 0 && j > 0) indices.push(here, here - STEPS - 2, here - 1, here, here - STEPS - 1, here - STEPS - 2);
      }
    }
  }
  return { positions, colors, indices };
}
