// The page, with the current version of three.js that the manual claims.

import * as classic from "three";
import * as webgpu from "three/webgpu";

export { examine, mismatch } from "./stage.ts";
export const namespaces = { classic, webgpu };
