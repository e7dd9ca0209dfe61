// Shows the other players of a live round. Their pages say where they are once a second, so each
// hedgehog walks from there to there along the one route between.
import { TICKS_PER_SECOND } from '../../engine/time';
import type { ClubExtras } from '../../kit/club';
import { drawAt } from '../../kit/shapes';
import { drawText } from '../../kit/text';
import { drawHedgehog } from './draw/hedgehog';
import { cameraOn, centreOf, NIGHT, toField } from './draw/layout';
import { beside, isOpen, PATH, startOf, WAYS, type Maze } from './rules/grid';
import type { State } from './rules/state';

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

/** The tiles after `from`, up to `to`. */
function routeBetween(maze: Maze, from: number, to: number): number[] {
  const towardsEnd = new Map([[to, to]]);
  for (const tile of towardsEnd.keys()) {
    if (tile === from) break;
    for (const way of WAYS) {
      const next = beside(maze, tile, way);
      if (isOpen(maze, tile, way) && !towardsEnd.has(next)) towardsEnd.set(next, tile);
    }
  }
  const route = [];
  for (let tile = from; tile !== to && towardsEnd.has(tile);)
    route.push((tile = towardsEnd.get(tile)!));
  return route;
}

function walk(walker: Walker, { maze, tuning }: State, spot: number, seconds: number): void {
  const last = walker.route.at(-1)!;
  if (spot !== last) {
    const kept = walker.route.slice(0, 2);
    walker.route = [...kept, ...routeBetween(maze, kept.at(-1)!, spot)];
  }
  // One who is far behind where they are known to be hurries, and takes about a second.
  const stepsPerSecond = Math.max(TICKS_PER_SECOND / tuning.strideTicks, walker.route.length);
  walker.stride += stepsPerSecond * seconds;
  for (; walker.stride >= 1 && walker.route.length > 1; walker.stride--) walker.route.shift();
  if (walker.route.length === 1) walker.stride = 0;
}

export const club: ClubExtras<State> = {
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
        const [from, to] = [centreOf(maze, route[0]!), centreOf(maze, route[1] ?? route[0]!)];
        walker.facing = Math.sign(to.x - from.x) || walker.facing;
        const at = toField(camera, {
          x: from.x + (to.x - from.x) * stride,
          y: from.y + (to.y - from.y) * stride,
        });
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
