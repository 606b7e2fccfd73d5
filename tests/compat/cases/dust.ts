import type { Dust, DustPockets } from "../../../mod.ts";
import type { Saves } from "../saves.ts";

const options = { seed: 3, pocketSize: 30, density: 4 };

export const saves: Saves = {
  "pockets-within-the-margin": {
    play(kit) {
      const start = kit.createDustPockets({ pocketSize: 30, margin: 4 });
      const { state } = kit.stepDustPockets(start, { camera: { x: 29, y: -40, z: 100 } });
      return kit.stepDustPockets(state, { camera: { x: 32, y: -40, z: 100 } }).state;
    },
    resume: (kit, state: DustPockets) =>
      [33, 35, 28, 25, 300].map((x) => {
        const stepped = kit.stepDustPockets(state, { camera: { x, y: -40, z: 100 } });
        state = stepped.state;
        return { events: stepped.events, fadeRadius: state.fadeRadius };
      }),
  },
  "specks": {
    play: (kit) => kit.generateDust({ x: 1e9, y: 2, z: -3 }, options),
    resume: (kit, dust: Dust) => ({
      streaks: kit.buildDustStreaks(dust, { x: 40, y: 0, z: 9 }),
      next: kit.generateDustInto(structuredClone(dust), { x: 1e9 + 1, y: 2, z: -3 }, options),
    }),
  },
};
