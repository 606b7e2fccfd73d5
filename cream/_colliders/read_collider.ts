// Checks a caller's collider, and brings it to one form.

import {
  fieldOf,
  invalidNumber,
  type Name,
  readChoice,
  readDirection,
  readFunction,
  readInteger,
  readNumber,
  readObject,
  readQuat,
  readVec3,
  readVersion,
  spell,
  wrongType,
  wrongValue,
} from "../../_internal/check.ts";
import { rotate } from "../../_internal/quat.ts";
import { countGroups, readTypedArray } from "../../_internal/typed_arrays.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { length, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import { LARGEST, SMALLEST } from "../_limits.ts";
import { centerOfBox } from "../_state/boxes.ts";
import { IDENTITY, type Rigid, ZERO } from "../_state/poses.ts";
import type { CollisionMesh, CreamCollider, CreamShape } from "../cream_collider.ts";
import { BOX, CAPSULE, CYLINDER, makeShape, PLANE, SDF, type Shape } from "./shapes.ts";

const TYPES = ["plane", "sphere", "capsule", "box", "sdf", "cylinder", "mesh", "heightfield"];
const AXES = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)];
const MOST_SAMPLES = 2 ** 15;
const FINGERPRINT_SAMPLES = 32;

export interface Collider {
  readonly shape: Shape;
  readonly id: string | number | undefined;
  /** Null if it has neither a pose nor an id. */
  readonly pose: Rigid | null;
}

export function readCollider(action: string, name: Name, collider: CreamCollider): Collider {
  const { id, pose } = readObject(action, name, collider), shape = readShape(action, name, collider);
  if (id !== undefined && typeof id !== "string" && !Number.isFinite(id)) {
    throw wrongType(action, fieldOf(name, "id"), "a string or a finite number", id);
  }
  if (pose === undefined) return { shape, id, pose: id === undefined ? null : IDENTITY };
  const { position, rotation = IDENTITY.rotation } = readObject(action, fieldOf(name, "pose"), pose);
  return {
    shape,
    id,
    pose: {
      position: readVec3(action, fieldOf(name, "pose.position"), position, LARGEST),
      rotation: readQuat(action, fieldOf(name, "pose.rotation"), rotation),
    },
  };
}

/** Checks a collider that is used for what is inside it. */
export function readRegion(action: string, region: CreamCollider): Collider {
  const collider = readCollider(action, "region", region);
  if (collider.shape.mesh) throw wrongValue(action, "region.type", "a shape that has an inside", region.type);
  return collider;
}

function flatten(kind: number, vectors: Vec3[], ...rest: number[]): number[] {
  const numbers = [kind];
  for (const { x, y, z } of vectors) numbers.push(x, y, z);
  numbers.push(...rest);
  return numbers;
}

function readShape(action: string, name: Name, collider: CreamShape): Shape {
  readChoice(action, fieldOf(name, "type"), collider.type, TYPES);
  const point = (field: string, value: Vec3) => readVec3(action, fieldOf(name, field), value, LARGEST);
  const size = (field: string, value: number, least = 0) =>
    readNumber(action, fieldOf(name, field), value, least, LARGEST);
  switch (collider.type) {
    case "plane": {
      const { point: origin = ZERO, normal = AXES[1] } = collider;
      return makeShape(
        flatten(PLANE, [point("point", origin), readDirection(action, fieldOf(name, "normal"), normal)]),
      );
    }
    case "sphere":
      return makeShape(flatten(CAPSULE, [point("center", collider.center), ZERO], size("radius", collider.radius)));
    case "capsule":
    case "cylinder": {
      const start = point("start", collider.start), axis = subtract(point("end", collider.end), start);
      const radius = size("radius", collider.radius), height = length(axis);
      if (collider.type === "capsule") return makeShape(flatten(CAPSULE, [start, axis], radius));
      if (height === 0) throw wrongValue(action, `the distance from ${spell(name)}.start to its end`, "positive", 0);
      return makeShape(flatten(CYLINDER, [start, scale(axis, 1 / height)], radius, height));
    }
    case "box": {
      const { x, y, z } = point("size", collider.size), { rotation = IDENTITY.rotation } = collider;
      const half = vec3(size("size.x", x) / 2, size("size.y", y) / 2, size("size.z", z) / 2);
      const turn = readQuat(action, fieldOf(name, "rotation"), rotation), axes = AXES.map((axis) => rotate(turn, axis));
      return makeShape(flatten(BOX, [point("center", collider.center), half, ...axes]));
    }
    case "mesh": {
      const mesh = readCollisionMesh(action, fieldOf(name, "mesh"), collider.mesh);
      const box = mesh.boxes.length > 0 ? [...mesh.boxes.subarray(0, 6)] : [0, 0, 0, 0, 0, 0];
      const half = vec3((box[3] - box[0]) / 2, (box[4] - box[1]) / 2, (box[5] - box[2]) / 2);
      return { ...makeShape(flatten(BOX, [centerOfBox(box), half, ...AXES], fingerprint(mesh))), mesh };
    }
    case "heightfield": {
      const width = readInteger(action, fieldOf(name, "width"), collider.width, 2, MOST_SAMPLES);
      const height = readInteger(action, fieldOf(name, "height"), collider.height, 2, MOST_SAMPLES);
      const cellSize = size("cellSize", collider.cellSize, SMALLEST), { heights } = collider;
      if (countGroups(action, fieldOf(name, "heights"), heights, 1, Infinity) !== width * height) {
        throw wrongValue(action, fieldOf(name, "heights.length"), `width × height, ${width * height}`, heights.length);
      }
      const half = vec3(cellSize * (width - 1) / 2, LARGEST, cellSize * (height - 1) / 2);
      const heightfield = { width, height, cellSize, heights, action, name: fieldOf(name, "heights") };
      return { ...makeShape(flatten(BOX, [ZERO, half, ...AXES], width)), heightfield };
    }
    case "sdf": {
      readFunction(action, fieldOf(name, "distance"), collider.distance);
      const field = (x: number, y: number, z: number) => {
        const distance = collider.distance(x, y, z);
        if (typeof distance === "number" && distance > -Infinity) {
          return Math.min(Math.max(distance, -LARGEST), LARGEST);
        }
        throw invalidNumber(action, fieldOf(name, `distance(${x}, ${y}, ${z})`), "finite", distance);
      };
      return { ...makeShape([SDF]), field };
    }
  }
}

/** Tells a mesh from another in the same box, by a sample of its triangles. */
function fingerprint({ positions, indices }: CollisionMesh): number {
  let sum = indices.length;
  for (let i = 0, stride = Math.ceil(indices.length / FINGERPRINT_SAMPLES); i < indices.length; i += stride) {
    const at = 3 * indices[i];
    sum = 0.9 * sum + positions[at] + 0.7 * positions[at + 1] + 0.4 * positions[at + 2];
  }
  return sum;
}

function readCollisionMesh(action: string, name: Name, mesh: CollisionMesh): CollisionMesh {
  if (readObject(action, name, mesh).version === undefined) {
    throw wrongType(action, name, "what buildCollisionMesh returned", mesh);
  }
  readVersion(action, name, mesh);
  readTypedArray(action, fieldOf(name, "positions"), mesh.positions, "Float32Array");
  readTypedArray(action, fieldOf(name, "indices"), mesh.indices, "Uint32Array");
  const nodes = readTypedArray(action, fieldOf(name, "nodes"), mesh.nodes, "Uint32Array");
  readTypedArray(action, fieldOf(name, "boxes"), mesh.boxes, "Float32Array", 3 * nodes.length);
  return mesh;
}
