import { decay } from '../../kit/easing';
import { Effects, Shake } from '../../kit/effects';
import type { Frame, Scene } from '../../kit/game';
import type { Context } from '../../kit/shapes';
import { drawClearing, drawFalling, drawStack } from './draw/blocks';
import { addDrop, addScorePopup, addShatter } from './draw/effects';
import { FIELD } from './draw/layout';
import { drawSky } from './draw/sky';
import { drawNext, drawWell } from './draw/well';
import type { Event, State } from './rules/state';
import { cellAt, stackHeight } from './rules/well';

const SWAY_HALF_LIFE_SECONDS = 0.018;
const BUMP_CELLS = 0.2;
const NEXT_POP_SECONDS = 0.25;
const SHAKE = { drop: 2, clear: 3, over: 12 };

export function createScene(): Scene<State, Event> {
  const effects = new Effects();
  const shake = new Shake();
  const landedAt = new Map<number, number>();
  let seconds = 0;
  let spawnedAt = -Infinity;
  let sway = 0;

  function react(event: Event): void {
    switch (event.type) {
      case 'spawn':
        spawnedAt = seconds;
        sway = 0;
        break;
      case 'slide':
        sway -= event.direction;
        break;
      case 'bump':
        sway = event.direction * BUMP_CELLS;
        break;
      case 'lock':
        landedAt.set(cellAt(event.block.column, event.block.row), seconds);
        if (event.droppedRows === 0) break;
        addDrop(effects, event.block, event.droppedRows);
        shake.kick(SHAKE.drop);
        break;
      case 'clear':
        for (const line of event.lines) addShatter(effects, line);
        addScorePopup(effects, event.lines, event.chain);
        shake.kick(SHAKE.clear + event.chain + event.lines.length);
        break;
      case 'settle':
        for (const cell of event.cells) landedAt.set(cell, seconds);
        break;
      case 'over':
        shake.kick(SHAKE.over);
        break;
    }
  }

  const sinceLanding = (cell: number): number => seconds - (landedAt.get(cell) ?? -Infinity);

  function draw(ctx: Context, state: State, frame: Frame): void {
    const { phase } = state;
    seconds += frame.seconds;
    sway = decay(sway, frame.seconds, SWAY_HALF_LIFE_SECONDS);
    const scenerySeconds = frame.calm ? 0 : seconds;

    drawSky(ctx, FIELD, scenerySeconds);
    ctx.save();
    shake.apply(ctx, frame);
    drawWell(ctx, stackHeight(state.well), scenerySeconds);
    drawNext(ctx, state.nextColour, frame.calm ? 1 : (seconds - spawnedAt) / NEXT_POP_SECONDS);
    drawStack(ctx, state, frame, sinceLanding);
    if (phase.name === 'falling') drawFalling(ctx, state, phase, frame, sway);
    if (phase.name === 'clearing') drawClearing(ctx, state, phase, frame);
    effects.draw(ctx, frame);
    ctx.restore();
  }

  return { react, draw };
}
