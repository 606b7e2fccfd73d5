import { readArray, readObject } from "../_internal/check.ts";
import { pickName } from "./_profile/port_names.ts";
import { readPorts } from "./_profile/read_profile.ts";
import type { ControllerDescription, ControllerProfile } from "./profile_types.ts";
import { CONTROLLER_PROFILES } from "./profiles.ts";

const ACTION = "find controller profile";

/**
 * Returns the first profile that fits one of these ports' names, if any does. It looks among
 * {@linkcode CONTROLLER_PROFILES}, or among the `profiles` given.
 *
 * @example The ports of an APC mini mk2 on a Mac
 * ```ts
 * import { APC_MINI_MK2, findControllerProfile } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(findControllerProfile(["IAC Bus 1", "APC mini mk2 Notes", "APC mini mk2 Control"]), APC_MINI_MK2);
 * assertEquals(findControllerProfile("Digital Piano"), undefined);
 * ```
 */
export function findControllerProfile<Profile extends ControllerDescription = ControllerProfile>(
  ports: string | readonly string[],
  profiles: readonly Profile[] = CONTROLLER_PROFILES as readonly ControllerDescription[] as readonly Profile[],
): Profile | undefined {
  const names = typeof ports === "string" ? [ports] : readPorts(ACTION, "ports", ports);
  const patterns = Array.from(
    readArray(ACTION, "profiles", profiles),
    (profile, i) => readPorts(ACTION, `profiles[${i}].ports`, readObject(ACTION, `profiles[${i}]`, profile).ports),
  );
  return profiles.find((_, i) => patterns[i].some((pattern) => pickName(names, pattern) !== undefined));
}
