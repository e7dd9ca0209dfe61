// Shows the other players of a live round. Their pages report their tiles once a second, and each
// hedgehog walks along the route from one report to the next.
import { TICKS_PER_SECOND } from '../../engine/time';
import type { ClubExtras } from '../../kit/club';
import { drawAt } from '../../kit/shapes';
import { drawText } from '../../kit/text';
import { drawHedgehog } from './draw/hedgehog';
import { cameraOn, centreOf, placeBetween, toField } from './draw/layout';
import { NIGHT } from './draw/palette';
import { PATH, startOf } from './rules/grid';
import type { State } from './rules/state';
import { CLUES_NEEDED } from './rules/word-tuning';
import { routeBetween } from './search';

const ALPHA = 0.6;
/** More names would hide the maze. */
const MOST_NAMED = 6;
const NAME = { size: 10, colour: '#bff2ff', outline: NIGHT, maxWidth: 110 };

interface Walker {
  /** The tile last left, and then those still to be reached. */
  route: number[];
  /** How far the step to the next of them has come. */
  stride: number;
  facing: number;
}

function walk(walker: Walker, { maze, tuning }: State, spot: number, seconds: number): void {
  const last = walker.route.at(-1)!;
  if (spot !== last) {
    const kept = walker.route.slice(0, 2);
    walker.route = [...kept, ...routeBetween(maze, kept.at(-1)!, spot).slice(1)];
  }
  // A hedgehog that lags far behind its last report hurries, to catch up in about a second.
  const stepsPerSecond = Math.max(TICKS_PER_SECOND / tuning.strideTicks, walker.route.length);
  walker.stride += stepsPerSecond * seconds;
  for (; walker.stride >= 1 && walker.route.length > 1; walker.stride--) walker.route.shift();
  if (walker.route.length === 1) walker.stride = 0;
}

export const club: ClubExtras<State> = {
  words: {
    task: 'Pupils recognise the answer: at each fork they choose the sign that fits the clue.',
    cluesNeeded: CLUES_NEEDED,
    load: () => import('./words'),
  },

  spotOf: ({ tile }) => tile,

  createCrowd() {
    const walkers = new Map<string, Walker>();
    return (ctx, state, frame, racers) => {
      const { maze, phase } = state;
      if (phase === 'countdown') return;
      const camera = cameraOn(maze, centreOf(maze, state.tile));
      for (const { id, name, spot } of racers) {
        if (maze.tiles[spot] !== PATH) continue;
        const walker = walkers.get(id) ?? { route: [startOf(maze)], stride: 0, facing: 1 };
        walkers.set(id, walker);
        walk(walker, state, spot, frame.seconds);

        const { route, stride } = walker;
        const [from, to] = [route[0]!, route[1] ?? route[0]!];
        if (Math.abs(to - from) === 1) walker.facing = to - from;
        const at = toField(camera, placeBetween(maze, from, to, stride));
        drawAt(ctx, { ...at, scale: camera.zoom }, () => {
          ctx.globalAlpha = ALPHA;
          drawHedgehog(ctx, { facing: walker.facing, tilt: 0, gait: route[1] ? stride : null }, 0);
        });
        if (racers.length <= MOST_NAMED)
          drawText(ctx, name.split(' ')[0]!, { x: at.x, y: at.y - 20 }, NAME);
      }
    };
  },
};
