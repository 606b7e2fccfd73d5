import { orbitCamera } from "../draw/camera.ts";
import { fillBackdrop } from "../draw/color.ts";
import { normalize, vec3 } from "../draw/math.ts";
import { drawPixels, type Pixels } from "../draw/pixels.ts";
import { defineScene, type Frame } from "../scene.ts";
import { paintRows, type View } from "./planet/paint.ts";

const PARAMETERS = {
  sea: { about: "How high the sea stands", value: 0.01, min: -0.4, max: 0.4, live: true },
  mountains: { about: "How high the ranges rise", value: 1, min: 0, max: 2, live: true },
  cover: { about: "How cloudy it is", value: 0.33, min: 0, max: 1, live: true },
  sun: { about: "Degrees of longitude from the first view to the sun", value: -60, min: -180, max: 180, live: true },
} as const;

/** The pixels in one job. A draft is one job, so that it keeps up with the user's hand; a picture is many. */
const JOB_PIXELS = 40_000, MOST_PIXELS = 1920 * 1080;
/** Of the first few worlds, this one shows the most from the first view, so the default seed leads to it. */
const FINEST_WORLD = 2;
/** The least time from one picture of the turning clouds to the next. */
const INTERVAL = 0.25;

interface Picture {
  readonly view: View;
  /** All that decides it but the time. While this stays the same, one picture fades into the next. */
  readonly setting: string;
  readonly isDraft: boolean;
}

interface Job {
  readonly picture: Picture;
  readonly first: number;
  readonly rows: number;
}

interface Painted extends Picture {
  readonly pixels: Pixels;
}

interface State {
  readonly latest?: Painted;
  readonly earlier?: Painted;
  /** Seconds since the latest picture was finished. */
  readonly age: number;
  /** Whether any picture but a draft has been finished. */
  readonly isSharp?: boolean;
  readonly unfinished?: {
    readonly picture: Picture;
    readonly bands: readonly Uint8ClampedArray[];
    readonly rows: number;
  };
}

function viewOf({ values, seed, camera, ...canvas }: Frame<typeof PARAMETERS>, time: number, most: number): View {
  const shrink = Math.min(1, Math.sqrt(most / (canvas.width * canvas.height)));
  const width = Math.ceil(shrink * canvas.width), height = Math.ceil(shrink * canvas.height);
  const orbit = { ...camera.orbit, distance: Math.max(1.1, camera.orbit.distance) };
  const longitude = values.sun * Math.PI / 180;
  // A wide picture has the planet off centre, to make room for the moon.
  const shift = width > 1.2 * height ? 1 : 0.2;
  return {
    camera: orbitCamera(orbit, { x: 0.13 * shift * width, y: 0.2 * shift * height, width, height }),
    width,
    height,
    seed: seed + FINEST_WORLD,
    time,
    seaLevel: values.sea,
    mountains: values.mountains,
    cover: values.cover,
    sun: normalize(vec3(Math.sin(longitude), 0.4, Math.cos(longitude))),
  };
}

function bandOf(picture: Picture, first: number): Job {
  const { width, height } = picture.view;
  return { picture, first, rows: picture.isDraft ? height : Math.min(height - first, Math.ceil(JOB_PIXELS / width)) };
}

function join({ width, height }: View, bands: readonly Uint8ClampedArray[]): Pixels {
  const data = new Uint8ClampedArray(4 * width * height);
  bands.reduce((at, band) => (data.set(band, at), at + band.length), 0);
  return { width, height, data };
}

export default defineScene({
  title: "Planet",
  about: "Continents, mountains and their shading from noise at scattered points, under two turning layers of cloud.",
  parameters: PARAMETERS,
  orbit: { distance: 4, yaw: 0, pitch: 0.3, fieldOfView: 0.42 },

  init: (): State => ({ age: 0 }),
  step: (state, { dt }) => ({ ...state, age: state.age + dt }),

  background: {
    onlyDrawn: true,
    progress: ({ isSharp, unfinished }) =>
      isSharp ? undefined : unfinished ? unfinished.rows / unfinished.picture.view.height : 0,
    next({ latest, unfinished }, frame): Job | undefined {
      const setting = JSON.stringify([frame.values, frame.camera]);
      if (unfinished?.picture.setting === setting) return bandOf(unfinished.picture, unfinished.rows);
      // The clouds stand still through a draft and the picture that refines it.
      const time = latest?.view.time ?? frame.time;
      if (latest?.setting !== setting) {
        return bandOf({ view: viewOf(frame, time, JOB_PIXELS), setting, isDraft: true }, 0);
      }
      if (!latest.isDraft && frame.time < time + INTERVAL) return undefined;
      return bandOf(
        { view: viewOf(frame, latest.isDraft ? time : frame.time, MOST_PIXELS), setting, isDraft: false },
        0,
      );
    },
    run: ({ picture, first, rows }: Job) => paintRows(picture.view, first, rows),
    take(state, band, { picture, first, rows }): State {
      const bands = [...first > 0 ? state.unfinished!.bands : [], band];
      if (first + rows < picture.view.height) return { ...state, unfinished: { picture, bands, rows: first + rows } };
      const earlier = picture.isDraft || state.latest?.isDraft ? undefined : state.latest;
      const isSharp = state.isSharp || !picture.isDraft;
      return { latest: { ...picture, pixels: join(picture.view, bands) }, earlier, age: 0, isSharp };
    },
  },

  draw(context, { latest, earlier, age }, { width, height }) {
    if (!latest) return fillBackdrop(context, "#03040a");
    const canvas = { x: 0, y: 0, width, height };
    context.save();
    if (earlier) {
      drawPixels(context, earlier.pixels, canvas);
      context.globalAlpha = Math.min(1, age / (latest.view.time - earlier.view.time));
    }
    drawPixels(context, latest.pixels, canvas);
    context.restore();
  },
});
