// A yard of crates and barrels, merged with the ground into one mesh. Blasts paint its looks and move its items.

import {
  type BlastExplodeEvent,
  type Blasts,
  buildBatch,
  coolLooksInto,
  createBlasts,
  type MeshBatch,
  packLooks,
  paintLooksInto,
  setLooksInto,
  stepBlasts,
  updateBatchInto,
} from "../../tint/mod.ts";
import { rayThrough } from "../draw/camera.ts";
import { defineScene } from "../scene.ts";
import { liveBarrels, shoot } from "./props/aim.ts";
import { drawYard } from "./props/draw.ts";
import { explosionModels, SMOKE_SECONDS } from "./props/explosions.ts";
import { batchToModel } from "./props/model.ts";
import { push, tumble } from "./props/tumble.ts";
import { buildGround, layOutYard, type Prop } from "./props/yard.ts";

interface Yard {
  readonly seed: number;
  readonly props: readonly Prop[];
  readonly batch: MeshBatch;
  readonly blasts: Blasts;
  readonly explosions: readonly BlastExplodeEvent[];
  /** The seconds since the last blast, or since the yard was stocked. */
  readonly quiet: number;
}

/** The demo waits long enough for a visitor to take the first shot. */
const FIRST_SHOT_AFTER = 4, RESTOCK_AFTER = 6;

function stockYard(seed: number, fuse: number): Yard {
  const props = layOutYard(seed, fuse);
  const batch = buildBatch([...props, { mesh: buildGround(), position: { x: 0, y: 0, z: 0 } }]);
  return { seed, props, batch, blasts: createBlasts(), explosions: [], quiet: 0 };
}

export default defineScene({
  title: "Props",
  about: "A red barrel sets off a yard of crates and barrels, all one mesh, which glow, scorch and cool.",
  pointerHint: "Click a red barrel to set it off, or elsewhere in the yard to drop a grenade. Restart restocks it.",
  parameters: {
    strength: { about: "How far tints stray from white", value: 0.5, min: 0, max: 1, live: true },
    fuse: { about: "Seconds from a barrel's destruction to its blast", value: 0.4, min: 0, max: 2 },
    halfLife: { about: "Seconds in which heat halves", value: 0.6, min: 0.1, max: 5, live: true },
  },
  orbit: { target: { x: -0.3, y: 0.55, z: 0 }, distance: 26, yaw: 0.16, pitch: 0.5, fieldOfView: 0.4, aspect: 16 / 9 },
  still: 6.4,
  clip: [4, 9],

  init: ({ seed, values }) => stockYard(seed, values.fuse),

  carry(yard, fresh): Yard {
    if (yard.seed !== fresh.seed) return fresh;
    return { ...yard, props: yard.props.map((prop, i) => ({ ...prop, explosive: fresh.props[i].explosive })) };
  },

  step(yard, { dt, seed, values, pointer, camera }): Yard {
    const { batch } = yard, live = liveBarrels(yard.props, yard.blasts);
    if (!pointer && live.length === 0 && yard.quiet > RESTOCK_AFTER) return stockYard(seed, values.fuse);
    const fires = !pointer && live.length > 0 && yard.blasts.fuses.length === 0 && yard.quiet > FIRST_SHOT_AFTER;
    const shot = pointer?.released
      ? shoot(rayThrough(camera, pointer.x, pointer.y), yard.props, yard.blasts)
      : { strikes: fires ? [{ prop: live[0], damage: 10 }] : [] };

    const props = tumble(yard.props, dt);
    const { state: blasts, events } = stepBlasts(yard.blasts, { dt, props, ...shot });
    const exploded = events.filter((event) => event.type === "explode");
    for (const event of events) {
      if (event.type === "hit") props[event.prop] = push(props[event.prop], event.impulse);
    }
    for (const { prop, blast } of exploded) {
      paintLooksInto(batch.looks, batch.positions, { ...blast, damage: 0.8, falloff: "smooth" });
      if (prop === null) continue;
      setLooksInto(batch.looks, { damage: 0.8 }, { span: batch.ranges[prop].vertices });
      props[prop] = push(props[prop], { x: 1, y: 8, z: -1 });
    }
    // A barrel glows while its fuse burns, so that a click shows at once.
    for (const { prop } of blasts.fuses) {
      setLooksInto(batch.looks, { heat: 0.55 }, { span: batch.ranges[prop].vertices });
    }
    coolLooksInto(batch.looks, dt, { halfLife: values.halfLife });
    updateBatchInto(batch, props.flatMap((prop, index) => prop === yard.props[index] ? [] : [{ ...prop, index }]));

    const explosions = [...yard.explosions, ...exploded].filter(({ time }) => blasts.time - time < SMOKE_SECONDS);
    return { seed, props, batch, blasts, explosions, quiet: exploded.length > 0 ? 0 : yard.quiet + dt };
  },

  draw(context, { props, batch, blasts, explosions }, { camera, values }): void {
    const model = batchToModel(batch, packLooks(batch.looks).bytes, { strength: values.strength });
    const models = [model, ...explosions.flatMap((explosion) => explosionModels(explosion, blasts.time))];
    drawYard(context, camera, models, `${props.length} props, one mesh, four bytes a vertex`);
  },
});
