import * as kit from "../../mod.ts";
import { replayAll } from "../_support/replays.ts";

export const hashes = replayAll(kit);
