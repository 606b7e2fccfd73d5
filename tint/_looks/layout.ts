// Which byte holds which channel.

import { checkArray, checkObject, itemOf, readChoice, wrongValue } from "../../_internal/check.ts";
import type { Look, LookLayout, LookLayoutOptions } from "./types.ts";

const DEFAULT_LAYOUT: LookLayout = ["heat", "damage", "tint", "shininess"];

/** The byte, from 0 to 3, that holds each channel. */
export type Slots = Readonly<Record<keyof Look, number>>;

/** Returns a checked copy of the layout in `options`, or of the default one. */
export function readLayout(action: string, options: LookLayoutOptions): LookLayout {
  checkObject(action, { options });
  const { layout = DEFAULT_LAYOUT } = options;
  checkArray(action, { layout });
  if (layout.length !== 4) throw wrongValue(action, "layout.length", "4", layout.length);
  for (let i = 0; i < 4; i++) {
    const unused = DEFAULT_LAYOUT.filter((channel) => !layout.slice(0, i).includes(channel));
    readChoice(action, itemOf("layout", i), layout[i], unused);
  }
  return [...layout];
}

export function slotsOf(layout: LookLayout): Slots {
  return {
    heat: layout.indexOf("heat"),
    damage: layout.indexOf("damage"),
    tint: layout.indexOf("tint"),
    shininess: layout.indexOf("shininess"),
  };
}
