import { checkInteger, checkPositive, checkState, wrongType, wrongValue } from "../../../_internal/check.ts";
import { MOST_SAMPLES } from "../_input/job.ts";
import type { Terrain } from "../terrain.ts";

type FieldName = "heights" | "deposit" | "flow" | "water";

/** `terrain` is in a format that this release reads, and the fields that the caller needs are whole. */
export function checkTerrain(action: string, terrain: Terrain, fields: readonly FieldName[]): void {
  checkState(action, terrain, "terrain");
  const { width, height, cellSize } = terrain;
  checkInteger(action, { "terrain.width": width, "terrain.height": height }, 2, MOST_SAMPLES);
  checkPositive(action, { "terrain.cellSize": cellSize });
  for (const name of fields) {
    const field = terrain[name];
    if (!(field instanceof Float32Array)) throw wrongType(action, `terrain.${name}`, "a Float32Array", field);
    if (field.length !== width * height) {
      throw wrongValue(action, `terrain.${name}.length`, `${width} × ${height} = ${width * height}`, field.length);
    }
  }
}

/** As {@linkcode checkTerrain}, and every value is finite, since callers may edit the fields. */
export function checkTerrainValues(action: string, terrain: Terrain, fields: readonly FieldName[]): void {
  checkTerrain(action, terrain, fields);
  for (const name of fields) {
    const field = terrain[name];
    for (let i = 0; i < field.length; i++) {
      if (!Number.isFinite(field[i])) throw wrongValue(action, `terrain.${name}[${i}]`, "finite", field[i]);
    }
  }
}
