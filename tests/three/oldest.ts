// The page, with the oldest version of three.js that the manual claims.

import * as classic from "three-oldest";
import * as webgpu from "three-oldest/webgpu";

export { examine, mismatch } from "./stage.ts";
export const namespaces = { classic, webgpu };
