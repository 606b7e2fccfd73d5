import { buildOrbitLine, elementsToStateVectors } from "../../../gravity/mod.ts";
import { createPathsObject } from "../../../gravity/three.ts";
import type { Exhibit, Exhibits } from "../exhibit.ts";

/** Orbits so close that they fill a band, since each rasteriser picks its own pixels for a lone thin line. */
function band(semiMajorAxis: number, count: number, y: number) {
  return Array.from({ length: count }, (_, i) => ({
    points: buildOrbitLine(elementsToStateVectors({ semiMajorAxis: semiMajorAxis + i / 100, eccentricity: 0.4 }), {
      maxTurn: 0.2,
    }),
    offset: { x: 1, y, z: 0 },
  }));
}

function exhibit(changed: ReturnType<typeof band>, uploadShare: number): Exhibit {
  return {
    show(three) {
      const paths = [...band(2, 80, 0), ...band(1, 20, 0)];
      const object = createPathsObject(three, paths, { color: new three.Color(0x6fe3ff) });
      return { object, idle: () => object.update(paths), change: () => object.update([...band(2, 80, 0), ...changed]) };
    },
    uploadShare,
    hasNoFloor: true,
  };
}

export const exhibits: Exhibits = {
  "paths of which some move": exhibit(band(1, 20, 2), 0.2),
  "paths that outgrow their buffer": exhibit(band(0.5, 80, 2), 1.7),
};
