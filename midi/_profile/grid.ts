// The arithmetic between pads and notes.

import { checkObject, readInteger, readObject, wrongValue } from "../../_internal/check.ts";
import { MAX_DATA } from "../_wire.ts";
import type { ControllerProfile, Pad, PadGrid } from "../profile_types.ts";

const NOTES = MAX_DATA + 1;

export function noteOf(grid: PadGrid, { row, column, bank }: Required<Pad>): number {
  return grid.firstNote + bank * grid.bankStep + row * grid.rowStep + column;
}

export function padOf(grid: PadGrid, note: number): Required<Pad> | undefined {
  for (let bank = 0; bank < grid.banks; bank++) {
    for (let row = 0; row < grid.rows; row++) {
      const column = note - noteOf(grid, { row, column: 0, bank });
      if (column >= 0 && column < grid.columns) return { row, column, bank };
    }
  }
}

/** A pad's note, or its note in each bank if it names none. */
export function notesOf(grid: PadGrid, { row, column, bank }: Pad): number[] {
  if (bank !== undefined) return [noteOf(grid, { row, column, bank })];
  return Array.from({ length: grid.banks }, (_, bank) => noteOf(grid, { row, column, bank }));
}

/** Every pad's note, bank by bank and row by row. */
export function listNotes(grid: PadGrid): number[] {
  const notes: number[] = [];
  for (let bank = 0; bank < grid.banks; bank++) {
    for (let row = 0; row < grid.rows; row++) {
      for (let column = 0; column < grid.columns; column++) notes.push(noteOf(grid, { row, column, bank }));
    }
  }
  return notes;
}

/** Checks the grid of a caller's profile, and returns a copy. */
export function readGrid(action: string, profile: ControllerProfile): PadGrid {
  checkObject(action, { profile });
  checkObject(action, { "profile.pads": profile.pads });
  const read = (field: keyof PadGrid, min: number, max: number): number =>
    readInteger(action, `profile.pads.${field}`, profile.pads[field], min, max);
  const grid = {
    rows: read("rows", 1, NOTES),
    columns: read("columns", 1, NOTES),
    banks: read("banks", 1, NOTES),
    firstNote: read("firstNote", 0, MAX_DATA),
    rowStep: read("rowStep", -MAX_DATA, MAX_DATA),
    bankStep: read("bankStep", -MAX_DATA, MAX_DATA),
  };
  readInteger(action, "the number of pads", grid.rows * grid.columns * grid.banks, 1, NOTES);
  const taken = new Set<number>();
  for (const note of listNotes(grid)) {
    readInteger(action, "each note of profile.pads", note, 0, MAX_DATA);
    if (taken.has(note)) throw wrongValue(action, "each note of profile.pads", "used once", note);
    taken.add(note);
  }
  return grid;
}

/** Checks that a caller's pad is on the grid, and returns a copy. */
export function readPad(action: string, name: string, pad: Pad, grid: PadGrid): Pad {
  readObject(action, name, pad);
  const row = readInteger(action, `${name}.row`, pad.row, 0, grid.rows - 1);
  const column = readInteger(action, `${name}.column`, pad.column, 0, grid.columns - 1);
  if (pad.bank === undefined) return { row, column };
  return { row, column, bank: readInteger(action, `${name}.bank`, pad.bank, 0, grid.banks - 1) };
}
