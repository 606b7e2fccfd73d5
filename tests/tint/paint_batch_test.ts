import { assertEquals, assertThrows } from "@std/assert";
import {
  buildBatch,
  createLooks,
  getLook,
  packLooks,
  packLooksInto,
  paintBatchInto,
  paintLooks,
  updateBatchInto,
} from "../../tint/mod.ts";

const at = (x: number) => ({ x, y: 0, z: 0 });
const mesh = { positions: [0, 0, 0, 1, 0, 0, 2, 0, 0] }, nothing = { positions: [] };
const RED = { r: 1, g: 0, b: 0 };
const row = () => buildBatch([0, 10, 20, 30].map((x) => ({ mesh, position: at(x) })));

Deno.test("a brush adds shine by its falloff, and sets the tint of all that it reaches", () => {
  const brush = { center: at(0), radius: 2, shininess: 0.5, tint: 9, falloff: "linear" } as const;
  const looks = paintLooks(createLooks(3, { tint: 4, shininess: 0.25 }), mesh.positions, brush);
  assertEquals([0, 1, 2].map((i) => getLook(looks, i).shininess), [0.75, 0.5, 0.25]);
  assertEquals([0, 1, 2].map((i) => getLook(looks, i).tint), [9, 9, 4]);
});

Deno.test("paintBatchInto() blends colour in by opacity and falloff, within its span", () => {
  const brush = { center: at(10), radius: 2, color: RED, opacity: 0.5, heat: 1, falloff: "linear" } as const;
  const batch = paintBatchInto(row(), brush);
  assertEquals([...batch.colors.subarray(6, 18)], [1, 1, 1, 1, 0.5, 0.5, 1, 0.75, 0.75, 1, 1, 1]);
  assertEquals(batch.looks, paintLooks(row().looks, batch.positions, brush));
  assertEquals(paintBatchInto(row(), brush, { span: batch.ranges[2].vertices }), row());
});

Deno.test("a coloured item keeps its colour when it moves, and the others take their new mesh's", () => {
  const batch = buildBatch([mesh, nothing, mesh, nothing, mesh].map((mesh, i) => ({ mesh, position: at(10 * i) })));
  paintBatchInto(batch, { center: at(21), radius: 5, color: RED, falloff: "none" });
  assertEquals([...batch.colored!], [0, 0, 1, 0, 0]);
  const black = { ...mesh, colors: new Float32Array(9) };
  updateBatchInto(batch, [0, 2].map((index) => ({ index, mesh: black, position: at(99) })));
  assertEquals([0, 9, 18].map((i) => [...batch.colors.subarray(i, i + 3)]), [[0, 0, 0], [1, 0, 0], [1, 1, 1]]);
});

Deno.test("packing reports the vertices whose colour or look changed, over any number of strokes", () => {
  const batch = row(), { looks, colors } = batch, packed = packLooks(looks, { colors });
  paintBatchInto(batch, { center: at(30), radius: 1, color: RED });
  paintBatchInto(batch, { center: at(0), radius: 1.5, color: RED });
  paintBatchInto(batch, { center: at(11), radius: 1, tint: 3 });
  const spans = [{ start: 0, count: 2 }, { start: 4, count: 1 }, { start: 9, count: 1 }];
  assertEquals(packLooksInto(structuredClone(packed), looks, { colors, gap: 0 }).changed, spans);
  assertEquals(packLooksInto(packed, looks, { colors }).changed, [{ start: 0, count: 10 }]);
  assertEquals(packed.colors, colors);
  assertEquals(packLooksInto(packed, looks, { colors }).changed, []);
});

Deno.test("colours go to every packing or to none", () => {
  const { looks, colors } = row();
  assertThrows(() => packLooksInto(packLooks(looks), looks, { colors }), TypeError, "was given the colors too");
  assertThrows(() => packLooksInto(packLooks(looks, { colors }), looks), TypeError, "colors must be a Float32Array");
});
