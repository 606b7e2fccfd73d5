// Follows a river of an endless world from tile to tile, until it meets a lake or the sea. The manual: docs/endless.md
import { generateTerrainTile, getTerrainRivers, type TerrainRiver, terrainTilesAround } from "@playstd/kit/noise";

const seed = 0;
const distance = 20000;

const world = { seed, resolution: 33 };
console.log(
  `A camera at the origin needs ${terrainTilesAround({ x: 0, y: 0, z: 0 }, { ...world, distance }).length} tiles`,
);

const level = 2, side = 1024 * 2 ** level;
const riversIn = (column: number, row: number) =>
  getTerrainRivers(generateTerrainTile({ ...world, level, column, row }));

let [column, row] = [0, 0];
for (let river: TerrainRiver | undefined = riversIn(column, row)[0]; river;) {
  const [x, y, z] = river.points.slice(-3), width = river.widths.at(-1)!;
  console.log(`Tile ${column}, ${row}: the river is ${width.toFixed(0)} m wide, at a height of ${y.toFixed(0)} m`);

  // A river that ends on an edge starts in the next tile at the very same point.
  column += x === (column + 1) * side ? 1 : x === column * side ? -1 : 0;
  row += z === (row + 1) * side ? 1 : z === row * side ? -1 : 0;
  river = riversIn(column, row).find(({ points }) => points[0] === x && points[2] === z);
}
