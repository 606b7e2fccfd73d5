import { assertAlmostEquals, assertEquals } from "@std/assert";
import { rotate } from "../../_internal/quat.ts";
import { addScaled, length, subtract } from "../../_internal/vec3.ts";
import * as w from "../../widgets/mod.ts";
import { at, MM, times, turn } from "./play.ts";

const sized = (id: string, width: number, height: number) => ({
  id,
  widget: w.createButton({ width: width * MM, height: height * MM }),
});
const placesOf = (items: w.PanelItem[]) =>
  items.map(({ pose: { position: { x, y, z } } }) => [x, y, z].map((part) => Math.round(part / MM) + 0));
const ITEMS = [sized("a", 100, 20), sized("b", 40, 60), sized("c", 20, 20)];

Deno.test("layOutItems() makes a row, a column or a grid of cells that fit their widest and tallest items", () => {
  assertEquals(placesOf(w.layOutItems(ITEMS)), [[-40, 0, 0], [40, 0, 0], [80, 0, 0]]);
  assertEquals(placesOf(w.layOutItems(ITEMS, { columns: 1, gap: 0 })), [[0, 40, 0], [0, 0, 0], [0, -40, 0]]);
  assertEquals(placesOf(w.layOutItems(ITEMS, { columns: 2 })), [[-25, 15, 0], [55, 15, 0], [-25, -35, 0]]);
  assertEquals(w.layOutItems([]), []);
});

Deno.test("layOutItems() measures an item as it is turned and scaled, keeps its z, and centres a lopsided panel", () => {
  const turned = { ...ITEMS[0], pose: { ...at(500, 500, 7), rotation: turn("z", Math.PI / 2), scale: 2 } };
  const lopsided = { id: "inner", widget: w.createPanel({ items: [{ ...ITEMS[1], pose: at(100, 30) }] }) };
  assertEquals(placesOf(w.layOutItems([turned, lopsided], { gap: 0 })), [[-20, 0, 7], [-80, -30, 0]]);
});

Deno.test("layOutItems() leaves room for a lever's swing, a keyboard's backing, and a handle with its items", () => {
  const tablet = w.createHandle({ value: { ...at(0), scale: 2 }, items: [{ ...ITEMS[2], pose: at(0, 90) }] });
  const cases = [[w.createLever({ sweep: Math.PI }), 240], [w.createKeyboard({ rows: [["a"]] }), 48], [
    tablet,
    300,
  ]] as const;
  for (const [widget, height] of cases) {
    const [, below] = w.layOutItems([{ id: "it", widget }, ITEMS[0]], { columns: 1, gap: 0 });
    assertAlmostEquals(below.pose.position.y, -height / 2 * MM);
  }
});

Deno.test("layOutItems() curves a grid around the viewer, with each item facing them and its spacing kept", () => {
  for (const curve of ["cylinder", "sphere"] as const) {
    const items = w.layOutItems(times(27, (i) => sized(`${i}`, 40, 40)), { columns: 9, radius: 0.5, curve });
    items.forEach(({ pose: { position, rotation } }, i) => {
      const eye = addScaled(position, rotate(rotation, { x: 0, y: 0, z: 1 }), 0.5);
      assertAlmostEquals(length(subtract(eye, { x: 0, y: curve === "sphere" ? 0 : position.y, z: 0.5 })), 0);
      if (i % 9 > 0) assertAlmostEquals(length(subtract(position, items[i - 1].pose.position)), 0.05, 1e-4);
    });
    assertEquals([items[0].pose.position.x < 0, items[0].pose.position.y > 0], [true, true]);
  }
});
