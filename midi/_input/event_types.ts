// The events of a frame of input. `input_types.ts` exports their type.

import type { Vec3 } from "../../_internal/types.ts";
import type { Pad } from "../profile_types.ts";
import type { MidiControl, MidiExtra } from "./control_types.ts";

/** Something that happened in one frame. */
export type MidiInputEvent<Extra extends MidiExtra = never> =
  & {
    /** With the `eventTimes` option, the `time` of its message; for one with none, seconds on the state's `time`. */
    readonly time?: number;
  }
  & (
    | {
      /** A key or pad went down, or came up. */
      readonly type: "press" | "release";
      /** 1 to 16. */
      readonly channel: number;
      /** 0 to 127. */
      readonly note: number;
      /** Of the press, from 0 to 1. */
      readonly velocity: number;
      /** Its place, if it is a pad of the profile. */
      readonly pad?: Required<Pad>;
    }
    | {
      /** A knob sent a value. */
      readonly type: "turn";
      /** 1 to 16. */
      readonly channel: number;
      /** 0 to 119, or up to 127 where given a mode. */
      readonly controller: number;
      /** Its position, from 0 to 1. */
      readonly value: number;
      /** Its position in the device's steps: up to 127, or 16,383 if paired. */
      readonly raw: number;
      /** The steps that it moved. */
      readonly delta: number;
      /** Its name, if it is a knob of the profile. */
      readonly name?: string;
    }
    | {
      /** The device changed bank. */
      readonly type: "bank";
      /** The new bank, from 0. */
      readonly bank: number;
    }
    | {
      /** The device was tipped over quickly. It must come level before it flips again. */
      readonly type: "flip";
      /** The way it leant, of length 1, on the axes of {@linkcode getTilt}. */
      readonly direction: Vec3;
      /** From 0, if it took all of `flipDuration`, to 1, if it took no time. */
      readonly strength: number;
    }
    | {
      /** The action given to {@linkcode learnAction} has its control. */
      readonly type: "learn";
      /** The action's name. */
      readonly action: string;
      /** What was touched. */
      readonly control: MidiControl<Extra>;
    }
    | {
      /** The sequencer started, stopped or moved within its song. */
      transport: {
        /** The kind of event. */
        readonly type: "transport";
        /** Whether it now plays. */
        readonly playing: boolean;
        /** The beat from which it goes on. */
        readonly beat: number;
      };
      /** The clock of a sequencer that is playing reached a quarter note. */
      beat: {
        /** The kind of event. */
        readonly type: "beat";
        /** Counted from 0, at the start of the song. */
        readonly beat: number;
      };
      /** A program was selected. */
      program: {
        /** The kind of event. */
        readonly type: "program";
        /** 1 to 16. */
        readonly channel: number;
        /** 0 to 127. */
        readonly program: number;
      };
      /** An NRPN or an RPN got a value. */
      parameter: {
        /** The kind of event. */
        readonly type: "parameter";
        /** 1 to 16. */
        readonly channel: number;
        /** Its number, 0 to 16,382. */
        readonly parameter: number;
        /** Whether it is an RPN. */
        readonly registered: boolean;
        /** From 0 to 1. */
        readonly value: number;
        /** From 0 to 16,383. */
        readonly raw: number;
        /** The steps that it moved. */
        readonly delta: number;
      };
      /** A knob that was learnt has turned out to be of another kind, and its binding has been corrected. */
      rebind: {
        /** The kind of event. */
        readonly type: "rebind";
        /** The action's name. */
        readonly action: string;
        /** What it is now bound to. */
        readonly control: MidiControl;
      };
    }[Extra]
  );
