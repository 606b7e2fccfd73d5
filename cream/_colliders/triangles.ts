// The search for the nearest point among triangles, which meshes and heightfields share.

/** A search in progress. There is only one, since nothing that it calls can begin another. */
export interface Search {
  /** The point asked about. */
  x: number;
  y: number;
  z: number;
  /** The squared distance of the nearest point so far, or of the search's limit. */
  best: number;
  /** Whether a point has been found, and the way from it to the point asked about. */
  isFound: boolean;
  awayX: number;
  awayY: number;
  awayZ: number;
  /** Planes, each a unit normal and a level along it. Whatever lies behind one is passed over. */
  planes: readonly number[];
}

export const PLANE_SIZE = 4;
const NO_PLANES: readonly number[] = [];

/** Its numbers begin as fractions, so that the engine stores them as doubles from the start. */
const search: Search = {
  x: 0.5,
  y: 0.5,
  z: 0.5,
  best: 0.5,
  isFound: false,
  awayX: 0.5,
  awayY: 0.5,
  awayZ: 0.5,
  planes: [],
};

export function beginSearch(x: number, y: number, z: number, limit: number, planes = NO_PLANES): Search {
  search.x = x;
  search.y = y;
  search.z = z;
  search.best = limit * limit;
  search.isFound = false;
  search.planes = planes;
  return search;
}

/**
 * Offers a triangle, given as the offsets of its corners in `points`. Its nearest point is found by the region that the
 * search's point lies over (Ericson, Real-Time Collision Detection, 5.1.5).
 */
export function offerTriangle(
  search: Search,
  points: Float32Array | Float64Array,
  a: number,
  b: number,
  c: number,
): void {
  const ax = points[a], ay = points[a + 1], az = points[a + 2];
  const ux = points[b] - ax, uy = points[b + 1] - ay, uz = points[b + 2] - az;
  const vx = points[c] - ax, vy = points[c + 1] - ay, vz = points[c + 2] - az;
  // Most are wholly behind a plane, which is cheap to find.
  const { planes } = search;
  for (let at = 0; at < planes.length; at += PLANE_SIZE) {
    const x = planes[at], y = planes[at + 1], z = planes[at + 2], room = planes[at + 3] - (x * ax + y * ay + z * az);
    if (room >= 0 && x * ux + y * uy + z * uz <= room && x * vx + y * vy + z * vz <= room) return;
  }
  const px = search.x - ax, py = search.y - ay, pz = search.z - az;
  const uu = ux * ux + uy * uy + uz * uz, uv = ux * vx + uy * vy + uz * vz, vv = vx * vx + vy * vy + vz * vz;
  const up = ux * px + uy * py + uz * pz, vp = vx * px + vy * py + vz * pz;

  // The nearest point is a + s u + t v. These are its plane's coordinates, times `area`.
  const area = uu * vv - uv * uv;
  let s = vv * up - uv * vp, t = uu * vp - uv * up;
  if (s > 0 && t > 0 && s + t < area) {
    s /= area;
    t /= area;
  } else {
    // Of the nearest points on the three edges, take the one whose squared distance, less that of a, is least.
    const onU = clamp(up / uu), onV = clamp(vp / vv), across = uu - 2 * uv + vv, lead = uu - uv - up + vp;
    const onW = clamp(lead / across), costU = onU * (onU * uu - 2 * up), costV = onV * (onV * vv - 2 * vp);
    const costW = uu - 2 * up + onW * (onW * across - 2 * lead);
    s = costW < costU && costW < costV ? 1 - onW : costU <= costV ? onU : 0;
    t = costW < costU && costW < costV ? onW : costU <= costV ? 0 : onV;
  }
  const x = px - s * ux - t * vx, y = py - s * uy - t * vy, z = pz - s * uz - t * vz, squared = x * x + y * y + z * z;
  if (!(squared < search.best)) return;

  for (let at = 0; at < planes.length; at += PLANE_SIZE) {
    const level = planes[at] * (search.x - x) + planes[at + 1] * (search.y - y) + planes[at + 2] * (search.z - z);
    if (level <= planes[at + 3]) return;
  }
  search.best = squared;
  search.isFound = true;
  search.awayX = x;
  search.awayY = y;
  search.awayZ = z;
}

/** From 0 to 1. NaN, from an edge of no length, gives 0. */
function clamp(value: number): number {
  return value > 0 ? (value < 1 ? value : 1) : 0;
}
