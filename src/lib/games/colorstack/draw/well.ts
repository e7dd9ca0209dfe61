import { TURN, clamp01, easeOutBack, pulse } from '../../../kit/easing';
import {
  fillBox,
  fillGradient,
  glow,
  verticalGradient,
  withAlpha,
  type Context,
} from '../../../kit/shapes';
import { createLayer } from '../../../kit/sprite';
import { drawText, legible } from '../../../kit/text';
import { about } from '../about';
import { SPAWN_COLUMN } from '../rules/cascade';
import { COLUMNS, ROWS } from '../rules/well';
import { drawHalo, gemOf, place } from './gems';
import { CELL, FIELD, WELL, centreAt } from './layout';

export const NIGHT = '#0b0626';
const DANGER = '#ff2d55';
const { accent, glow: ice } = about.palette;

/** The next gem waits above the column that it will fall into. */
const SOCKET = { x: centreAt(SPAWN_COLUMN, 0).x, y: 29 };
const SOCKET_RADIUS = 24;
const NEXT_SCALE = 0.72;
const RAIL_GAP = 6;
/** The warning starts to glow once the stack is taller than this. */
const SAFE_ROWS = 8;

function paintGlass(ctx: Context): void {
  fillBox(ctx, WELL, verticalGradient(ctx, WELL.y, FIELD.height, ['#07031a55', '#07031aa8']));
  for (let column = 0; column < COLUMNS; column += 2) {
    const lane = { ...WELL, x: WELL.x + column * CELL, width: CELL };
    fillBox(ctx, lane, '#ffffff07');
  }
  for (let row = 1; row < ROWS; row++) {
    for (let column = 1; column < COLUMNS; column++) {
      const { x, y } = centreAt(column - 0.5, row - 0.5);
      fillBox(ctx, { x: x - 1, y: y - 1, width: 2, height: 2 }, '#b9a8ff38', 1);
    }
  }
  ctx.setLineDash([6, 5]);
  ctx.strokeStyle = withAlpha(accent, 0.55);
  ctx.stroke(new Path2D(`M${WELL.x + 3} ${WELL.y + CELL}h${WELL.width - 3}`));
}

/** Strokes a path as a neon tube: a wide haze, the coloured glass, and a white core. */
function paintNeon(ctx: Context, path: Path2D, width: number): void {
  const colours = verticalGradient(ctx, WELL.y, FIELD.height, [ice, '#a58bff', accent]);
  ctx.lineCap = 'round';
  ctx.strokeStyle = colours;
  for (let haze = 5; haze >= 1; haze -= 0.5) {
    ctx.globalAlpha = haze > 1 ? 0.05 : 1;
    ctx.lineWidth = width * haze;
    ctx.stroke(path);
  }
  ctx.strokeStyle = '#ffffffd0';
  ctx.lineWidth = width / 3;
  ctx.stroke(path);
}

const wellLayer = createLayer((ctx) => {
  const [left, right] = [WELL.x - RAIL_GAP, WELL.x + WELL.width + RAIL_GAP];
  const floor = WELL.y + WELL.height + RAIL_GAP;
  const rails = new Path2D();
  rails.moveTo(left, WELL.y);
  rails.arcTo(left, floor, right, floor, 2 * RAIL_GAP);
  rails.arcTo(right, floor, right, WELL.y, 2 * RAIL_GAP);
  rails.lineTo(right, WELL.y);
  paintNeon(ctx, rails, 5);

  const socket = new Path2D();
  socket.arc(SOCKET.x, SOCKET.y, SOCKET_RADIUS, 0.36 * TURN, 1.14 * TURN);
  paintNeon(ctx, socket, 2);
  paintGlass(ctx);
});

/** The well, and a red warning that grows as the stack nears its top. */
export function drawWell(ctx: Context, stackRows: number, seconds: number): void {
  wellLayer(ctx, FIELD);
  const danger = clamp01((stackRows - SAFE_ROWS) / (ROWS - 1 - SAFE_ROWS));
  if (danger === 0) return;
  const heat = withAlpha(DANGER, danger * (0.35 + 0.3 * pulse(seconds, 1)));
  const cold = withAlpha(DANGER, 0);
  fillGradient(ctx, { ...WELL, height: 4 * CELL }, [heat, cold]);
  glow(ctx, { x: WELL.x - RAIL_GAP, y: WELL.y }, CELL, DANGER, danger);
  glow(ctx, { x: WELL.x + WELL.width + RAIL_GAP, y: WELL.y }, CELL, DANGER, danger);
}

/** The preview of the next gem. `arrival` runs from 0 to 1 as a new one pops in. */
export function drawNext(ctx: Context, colour: number, arrival: number): void {
  const gem = gemOf(colour);
  const size = legible(10);
  const text = /* @wc-include */ 'NEXT';
  const x = SOCKET.x - 36 - (text.length * size) / 2;
  drawText(ctx, text, { x, y: SOCKET.y + 1 }, { size, colour: ice });
  drawHalo(ctx, gem, SOCKET, 1.4);
  place(ctx, gem.solid, SOCKET, NEXT_SCALE * easeOutBack(arrival));
}
