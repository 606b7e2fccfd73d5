import type { Blasts } from "../../../mod.ts";
import type { Saves } from "../saves.ts";

const props = Array.from({ length: 12 }, (_, i) => ({
  position: { x: 1.1 * i, y: 0, z: 0.3 * (i % 3) },
  health: 1 + i % 2 / 2,
  explosive: i % 4 === 3 ? undefined : { radius: 3, damage: 4, fuse: 0.2 + 0.03 * i },
}));

export const saves: Saves = {
  "burning-fuses": {
    play: (kit) => kit.stepBlasts(kit.createBlasts(), { dt: 0.55, props, strikes: [{ prop: 5, damage: 2 }] }).state,
    resume(kit, state: Blasts) {
      const events = [];
      for (let frame = 0; frame < 90; frame++) {
        const stepped = kit.stepBlasts(state, { dt: 1 / 60, props });
        events.push(...stepped.events);
        state = stepped.state;
      }
      return { events, damage: state.damage };
    },
    tolerance: 1e-12,
  },
};
