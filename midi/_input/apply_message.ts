// What each message does to the frame that is being stepped.

import { BEND_AT_REST } from "../_wire.ts";
import type { MidiMessage } from "../messages.ts";
import { changeControl, releaseControls } from "./apply_controllers.ts";
import { liftKey, pressKey, releaseKeys } from "./apply_keys.ts";
import { bind } from "./bindings.ts";
import { setTransport, takeTick } from "./clock.ts";
import { type Draft, emit } from "./draft.ts";
import { recordAndLearn } from "./learning.ts";
import {
  CHANNEL_PRESSURE,
  CURRENT_PROGRAM,
  findLatest,
  KEY_PRESSURE,
  letGo,
  PITCH_BEND,
  PROGRAM,
  record,
  sevenBits,
} from "./readings.ts";

export function applyMessage(draft: Draft, message: MidiMessage): void {
  const { state } = draft;
  switch (message.type) {
    case "noteOn":
      if (message.velocity === 0) return liftKey(draft, message.channel, message.note);
      return pressKey(draft, message.channel, message.note, message.velocity);
    case "noteOff":
      return liftKey(draft, message.channel, message.note);
    case "controlChange":
      return changeControl(draft, message);
    case "programChange":
      return changeProgram(draft, message.channel, message.program);
    case "keyPressure":
      record(state, sevenBits(KEY_PRESSURE + message.note, message.channel, message.pressure));
      return;
    case "channelPressure": {
      const { type, channel, pressure } = message;
      recordAndLearn(draft, { type, channel }, sevenBits(CHANNEL_PRESSURE, channel, pressure));
      return;
    }
    case "pitchBend": {
      const { type, channel, value: raw } = message;
      // There is one step fewer above the middle than below it, and both ends must reach 1.
      const value = (raw - BEND_AT_REST) / (raw > BEND_AT_REST ? BEND_AT_REST - 1 : BEND_AT_REST);
      recordAndLearn(draft, { type, channel }, { slot: PITCH_BEND, channel, value, raw, delta: 0 });
      return;
    }
    case "clock":
      return takeTick(draft);
    case "start":
      return setTransport(draft, true, 0);
    case "continue":
    case "stop":
      return setTransport(draft, message.type === "continue");
    case "songPosition":
      return setTransport(draft, state.transport.playing, message.position);
    case "activeSensing":
      state.sinceMessage = 0;
      return;
    case "reset":
      releaseEverything(draft);
      return setTransport(draft, false, 0);
  }
}

/** Leaves the state as if the player had let go of the device. */
export function releaseEverything(draft: Draft): void {
  releaseKeys(draft);
  releaseControls(draft);
  draft.state.sinceMessage = null;
}

/** A program is like a key that is struck when it is selected, and held until another is. */
function changeProgram(draft: Draft, channel: number, program: number): void {
  const { state } = draft, learning = state.extras.includes("program") ? state.learning : null;
  const last = findLatest(state.readings, { slot: CURRENT_PROGRAM, channel })?.raw ?? program;
  if (last !== program) letGo(state, { slot: PROGRAM + last, channel });
  record(state, { slot: CURRENT_PROGRAM, channel, value: 0, raw: program, delta: 0 });
  record(state, { slot: PROGRAM + program, channel, value: 1, raw: program, delta: 0 }, learning !== null);
  if (learning) bind(draft, learning.action, { type: "program", program, channel });
  else emit(draft, { type: "program", channel, program });
}
