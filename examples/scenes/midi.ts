import * as midi from "../../midi/mod.ts";
import { fillBackdrop } from "../draw/color.ts";
import { defineScene } from "../scene.ts";
import { drawFighter } from "./midi/draw_fighter.ts";
import { captionInput, captionLight, drawMessageList, layOut } from "./midi/draw_messages.ts";
import { drawSong } from "./midi/draw_song.ts";
import { createFighter, lightFighter, playFighter } from "./midi/fighter.ts";
import { pointerToHands } from "./midi/fighter_layout.ts";
import { hearEvent, lightGame, lightSong, NEW_GAME } from "./midi/game.ts";
import { perform } from "./midi/performer.ts";
import { openSong, playSong } from "./midi/song.ts";
import { addTaps, joinHands, type Tap } from "./midi/taps.ts";

const profile = midi.MIDI_FIGHTER_3D;
const MESSAGES_LISTED = 30;
/** The part of the canvas's height that the device keeps when a song is shown under it. */
const DEVICE_SHARE = 0.72;

export default defineScene({
  title: "MIDI controller",
  about: "A virtual Midi Fighter, played by you or by a file, sends bytes to a game and is lit by its answers.",
  pointerHint: "Press the pads and buttons. Hold the rim to tip it over.",
  multiTouch: true,
  parameters: {
    budget: { about: "The most light messages in a frame", value: 32, min: 2, max: 64, step: 1, live: true },
    file: { about: "A MIDI file to play on the pads", accept: ".mid" },
    speed: { about: "How fast the file plays", value: 1, min: 0.25, max: 4, live: true, needs: "file" },
  },
  still: 3.13,
  clip: [1.5, 7.5],

  init: ({ values }) => ({
    fighter: createFighter(),
    decoder: midi.createMidiDecoder(),
    input: midi.createMidiInput({ profile }),
    lights: midi.createPadLights(profile),
    game: NEW_GAME,
    song: values.file && openSong(values.file),
    taps: [] as Tap[],
    shown: [] as midi.LightFrame,
    received: [] as midi.MidiMessage[],
    sent: [] as midi.MidiMessage[],
  }),

  carry: (previous, { song }) => ({ ...previous, song }),

  step(state, { values, time, dt, seed, width, height, pointers, controller }) {
    const { song, struck = [] } = state.song ? playSong(state.song, dt, values.speed) : {};
    // A larger controller's pads repeat these sixteen.
    const real = controller?.events ?? [];
    const pressed = real.flatMap((event) => event.type === "press" && event.pad ? event.pad : []);
    const taps = addTaps(state.taps, [
      ...struck,
      ...pressed.map(({ row, column }) => ({ row: row % 4, column: column % 4 })),
    ], time);
    const { device } = layOut(width, song ? DEVICE_SHARE * height : height);
    const own = pointers ? pointerToHands(device, pointers) : song || controller ? {} : perform(time);
    const hands = joinHands(own, taps);
    const { fighter, bytes } = playFighter(state.fighter, hands, dt);

    // With a real controller, these messages are `port.drain().messages`, and the lights' go to `port.send`.
    const { state: decoder, messages } = midi.decodeMidi(state.decoder, bytes);
    const { state: input, events } = midi.stepMidiInput(state.input, { messages, dt });
    const flips = real.filter(({ type }) => type === "flip");
    const game = [...events, ...flips].reduce((game, event) => hearEvent(game, event, time), state.game);
    const shown = song ? lightSong(game, input, time) : lightGame(game, input, time, seed);
    const budgeted = { ...state.lights, lights: { ...state.lights.lights, budget: values.budget } };
    const diff = midi.diffPadLights(budgeted, shown);

    return {
      fighter: lightFighter(fighter, midi.encodeMidi(diff.messages)),
      decoder,
      input,
      lights: diff.state,
      game,
      song,
      taps,
      shown,
      received: [...state.received, ...messages].slice(-MESSAGES_LISTED),
      sent: [...state.sent, ...diff.messages].slice(-MESSAGES_LISTED),
    };
  },

  lights: ({ shown }, device) =>
    midi.generateLightPattern(device, 0).flatMap(({ row, column }) =>
      shown.filter((pad) => pad.row === row % 4 && pad.column === column % 4).map(({ bank: _, ...pad }) => ({
        ...pad,
        row,
        column,
      }))
    ),

  draw(context, { fighter, song, received, sent }, { width, height }) {
    const { device, from, to } = layOut(width, song ? DEVICE_SHARE * height : height);
    fillBackdrop(context, "#171a26", "#0a0b11");
    drawFighter(context, fighter, device);
    drawMessageList(context, from, "From the controller", received, captionInput);
    drawMessageList(context, to, "To its lights", sent, captionLight);
    const roll = {
      x: from.x,
      y: DEVICE_SHARE * height,
      width: width - 2 * from.x,
      height: (0.97 - DEVICE_SHARE) * height,
    };
    if (song) drawSong(context, song, roll);
  },
});
