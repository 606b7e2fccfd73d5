// A tileable sky, as RGBA bytes for a canvas or a texture. The manual: docs/clouds.md
import { type CloudType, generateClouds } from "@playstd/kit/noise";

const type: string = "all";
const cover = 0; // 0 leaves each type its own.
const scale = 5;
const wind = 0.02;
const evolution = 2;
const sunX = -0.5;
const sunY = 0.8;
const sunset = false;
const seed = 0;

const types = type === "all" ? ["cumulus", "storm", "cirrus", "altocumulus", "stratus", "classic"] : [type];
const dusk = { color: { r: 1, g: 0.78, b: 0.56 }, shadeColor: { r: 0.24, g: 0.19, b: 0.34 } };

for (const name of types as CloudType[]) {
  const { data } = generateClouds({
    width: 512,
    height: 256,
    time: 42, // Raise it in each frame, and the clouds drift and change.
    type: name,
    seed,
    scale,
    evolution,
    cover: cover > 0 ? cover : undefined,
    wind: { x: wind, y: 0 },
    sun: { x: sunX, y: sunY, z: 0.3 },
    ...sunset ? dusk : {},
  });
  // In a page: context.putImageData(new ImageData(data, 512), 0, 0)
  const cloudy = data.filter((alpha, i) => i % 4 === 3 && alpha > 127).length / (data.length / 4);
  console.log(`${name} covers ${Math.round(100 * cloudy)}% of the sky`);
}
