// The arithmetic between pads and notes, and the reading of a profile's pads.

import { checkObject, fieldOf, readInteger, readObject, wrongValue } from "../../_internal/check.ts";
import { checkBytes, MAX_DATA } from "../_wire.ts";
import type { ControllerDescription, Pad, PadGrid, PadList } from "../profile_types.ts";

const NOTES = MAX_DATA + 1;

/** The grid of a device that has no pads. */
export function emptyGrid(): PadGrid {
  return { rows: 0, columns: 0, banks: 1, firstNote: 0, rowStep: 0, bankStep: 0 };
}

export function noteOf(grid: PadGrid, { row, column, bank }: Required<Pad>): number {
  if (grid.notes) return grid.notes[(bank * grid.rows + row) * grid.columns + column];
  return grid.firstNote + bank * grid.bankStep + row * grid.rowStep + column;
}

export function padOf(grid: PadGrid, note: number): Required<Pad> | undefined {
  const { rows, columns, banks, notes } = grid;
  if (notes) {
    const index = notes.indexOf(note), line = Math.floor(index / columns);
    return index < 0 ? undefined : { row: line % rows, column: index % columns, bank: Math.floor(line / rows) };
  }
  for (let bank = 0; bank < banks; bank++) {
    for (let row = 0; row < rows; row++) {
      const column = note - noteOf(grid, { row, column: 0, bank });
      if (column >= 0 && column < columns) return { row, column, bank };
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

/** Checks the pads of a caller's profile, in any of their forms, and returns a grid of its own. */
export function readGrid(action: string, profile: ControllerDescription): PadGrid {
  checkObject(action, { profile });
  const { pads } = profile;
  if (pads === undefined) return emptyGrid();
  readObject(action, "profile.pads", pads);
  const grid = pads.notes === undefined
    ? readRegularGrid(action, pads as PadGrid)
    : readPadList(action, pads as PadList);
  const taken = new Set<number>();
  for (const note of listNotes(grid)) {
    readInteger(action, "each note of profile.pads", note, 0, MAX_DATA);
    if (taken.has(note)) throw wrongValue(action, "each note of profile.pads", "used once", note);
    taken.add(note);
  }
  return grid;
}

function readRegularGrid(action: string, pads: PadGrid): PadGrid {
  if (pads.rows === 0 && pads.columns === 0) return emptyGrid();
  const read = (field: keyof PadGrid, min: number, max: number): number =>
    readInteger(action, `profile.pads.${field}`, pads[field], min, max);
  const grid = {
    rows: read("rows", 1, NOTES),
    columns: read("columns", 1, NOTES),
    banks: read("banks", 1, NOTES),
    firstNote: read("firstNote", 0, MAX_DATA),
    rowStep: read("rowStep", -MAX_DATA, MAX_DATA),
    bankStep: read("bankStep", -MAX_DATA, MAX_DATA),
  };
  readInteger(action, "the number of pads", grid.rows * grid.columns * grid.banks, 1, NOTES);
  return grid;
}

function readPadList(action: string, pads: PadList): PadGrid {
  checkBytes(action, "profile.pads.notes", pads.notes, MAX_DATA, NOTES);
  const notes = Array.from(pads.notes);
  if (notes.length === 0) return emptyGrid();
  const { banks = 1 } = pads;
  readInteger(action, "profile.pads.banks", banks, 1, NOTES);
  const { columns = Math.ceil(notes.length / banks) } = pads;
  readInteger(action, "profile.pads.columns", columns, 1, NOTES);
  const rows = notes.length / banks / columns;
  if (Number.isInteger(rows)) return { rows, columns, banks, firstNote: notes[0], rowStep: 0, bankStep: 0, notes };
  const expectation = `a multiple of columns × banks, which is ${columns * banks}`;
  throw wrongValue(action, "profile.pads.notes.length", expectation, notes.length);
}

/** Checks that a caller's pad is on the grid, and returns a copy. */
export function readPad(action: string, name: string, pad: Pad, grid: PadGrid): Pad {
  readObject(action, name, pad);
  if (grid.rows === 0) throw new RangeError(`Cannot ${action}: ${name} names a pad, and the profile has none`);
  const row = readInteger(action, fieldOf(name, "row"), pad.row, 0, grid.rows - 1);
  const column = readInteger(action, fieldOf(name, "column"), pad.column, 0, grid.columns - 1);
  if (pad.bank === undefined) return { row, column };
  return { row, column, bank: readInteger(action, fieldOf(name, "bank"), pad.bank, 0, grid.banks - 1) };
}
