import type { Replays } from "../_support/tables.ts";

const far = { x: 1e12 + 0.3, y: -77.7, z: 5 };
const flatten = (arrays: object) => Object.values(arrays).flatMap((array) => [...array]);

export const replays: Replays = {
  "dust in pockets": { hash: "c7e5ec6a", run: (kit) => flatten(kit.generateDust(far, { seed: 3, density: 200 })) },
  "wrapped dust": {
    hash: "9c5fb173",
    run: (kit) => flatten(kit.generateDust(far, { pocketSize: 7.3, layout: "wrap" })),
  },
  "dust streaks": {
    hash: "7c0d6092",
    run: (kit) => flatten(kit.buildDustStreaks(kit.generateDust(far), { x: 30, y: 7, z: -90 }, { maxLength: 3 })),
  },
  "stars": { hash: "4777b5a8", run: (kit) => flatten(kit.generateStars({ seed: -5, count: 1000 })) },
};
