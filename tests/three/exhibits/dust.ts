import { createDustObject, createStarsObject } from "../../../dust/three.ts";
import type { Exhibits } from "../exhibit.ts";

/** Few and large, here and in the dust, since an emulated GPU pays dearly for each instance. */
const STARS = { count: 1000, size: 0.08 };

export const exhibits: Exhibits = {
  "dust": {
    show(three, camera) {
      const object = createDustObject(three, {
        density: 500,
        minSize: 0.4,
        maxSize: 1,
        color: new three.Color(0xffd090),
      });
      object.update(camera);
      const change = () => object.update(camera, { velocity: { x: 10, y: 0, z: -60 }, offset: { x: 0, y: 0, z: -3 } });
      return { object, idle: () => object.update(camera), change };
    },
    uploadShare: 1,
    hasNoFloor: true,
  },
  "stars": {
    show(three, camera) {
      const object = createStarsObject(three, STARS);
      object.update(camera);
      return { object, idle: () => object.update(camera), change: () => void (object.rotation.z = 0.5) };
    },
    uploadShare: 0,
  },
  "stars far from the origin": {
    show(three, camera) {
      camera.position.set(1.5e9, -2.3e9, 0.7e9);
      camera.lookAt(0, 1e9, 0);
      const object = createStarsObject(three, STARS);
      object.update(camera);
      return { object, idle: () => object.update(camera), change: () => void (object.rotation.z = 0.5) };
    },
    uploadShare: 0,
    hasNoFloor: true,
  },
};
