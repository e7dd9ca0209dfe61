import type { Box, Point, Size } from '../../../kit/shapes';
import { COLUMNS, ROWS, columnOf, rowOf } from '../rules/well';

export const FIELD: Size = { width: 390, height: 648 };
export const CELL = 44;
export const WELL: Box = { x: 19, y: 58, width: COLUMNS * CELL, height: ROWS * CELL };

/** The centre of a place in the well. Columns and rows may be fractions. */
export function centreAt(column: number, row: number): Point {
  return { x: WELL.x + (column + 0.5) * CELL, y: WELL.y + (row + 0.5) * CELL };
}

export const centreOf = (cell: number): Point => centreAt(columnOf(cell), rowOf(cell));
