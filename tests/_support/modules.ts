// The modules, and the tables that their test folders hand to the tests of the whole package.

import * as cream from "../../cream/mod.ts";
import * as dust from "../../dust/mod.ts";
import * as gravity from "../../gravity/mod.ts";
import * as messenger from "../../messenger/mod.ts";
import * as midi from "../../midi/mod.ts";
import * as noise from "../../noise/mod.ts";
import * as tint from "../../tint/mod.ts";
import * as widgets from "../../widgets/mod.ts";
import { calls as creamCalls } from "../cream/calls.ts";
import { calls as dustCalls } from "../dust/calls.ts";
import { calls as gravityCalls } from "../gravity/calls.ts";
import { calls as messengerCalls } from "../messenger/calls.ts";
import { calls as midiCalls } from "../midi/calls.ts";
import { calls as noiseCalls } from "../noise/calls.ts";
import { calls as tintCalls } from "../tint/calls.ts";
import { calls as widgetsCalls } from "../widgets/calls.ts";
import type { Calls } from "./tables.ts";

export const LIBRARY: Record<string, { exports: Record<string, unknown>; calls: Calls }> = {
  cream: { exports: cream, calls: creamCalls },
  dust: { exports: dust, calls: dustCalls },
  gravity: { exports: gravity, calls: gravityCalls },
  messenger: { exports: messenger, calls: messengerCalls },
  midi: { exports: midi, calls: midiCalls },
  noise: { exports: noise, calls: noiseCalls },
  tint: { exports: tint, calls: tintCalls },
  widgets: { exports: widgets, calls: widgetsCalls },
};
