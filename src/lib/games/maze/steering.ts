import { beside, isOpen, opposite, waysOn, type Way } from './rules/grid';
import { restTicks, type State } from './rules/state';

/** A key press, which is one step, or a swipe or tap, which walks on to the next junction. */
export interface Command {
  way: Way;
  toJunction: boolean;
}

/** A longer queue would keep the walker going long after the player has stopped pressing. */
const MAX_QUEUED = 3;
/** A turn pressed this soon after the last step still counts as pressed on the move. */
const MOMENTUM_TICKS = 4;

/** Whether the walker is on the move, along a straight that has an opening towards `way`. */
function isNearingTurn(state: State, way: Way): boolean {
  const { maze, heading } = state;
  if (restTicks(state) > MOMENTUM_TICKS) return false;
  for (let { tile } = state; isOpen(maze, tile, heading);) {
    tile = beside(maze, tile, heading);
    if (isOpen(maze, tile, way)) return way !== opposite(heading);
  }
  return false;
}

/** Queues presses and swipes, and turns them and the held keys into one step at a time. */
export class Steering {
  #queue: Command[] = [];
  #following = false;

  push(command: Command, heading: Way): void {
    // Turning back cancels a turn that is still waiting.
    if (command.way === opposite(heading) && !command.toJunction) this.#queue = [];
    if (!command.toJunction) this.#following = false;
    if (this.#queue.length < MAX_QUEUED) this.#queue.push(command);
  }

  clear(): void {
    this.#queue = [];
    this.#following = false;
  }

  /** The action for this tick, if any. `held` is newest first. */
  next(state: State, held: readonly Way[]): Way | undefined {
    if (restTicks(state) < 0) return undefined;
    const { maze, tile, heading } = state;
    const onward = this.#following ? waysOn(maze, tile, heading) : [];
    const corridor = onward.length === 1 ? onward[0] : undefined;
    const heldOpen = held.find((way) => isOpen(maze, tile, way) && way !== opposite(held[0]!));

    const [command] = this.#queue;
    if (!command) {
      this.#following = corridor !== undefined;
      return heldOpen ?? (held[0] && isNearingTurn(state, held[0]) ? heading : corridor);
    }
    const open = isOpen(maze, tile, command.way);
    if (!open && corridor) return corridor;
    if (!open && isNearingTurn(state, command.way)) return heading;
    this.#queue.shift();
    this.#following = open && command.toJunction;
    // A command that leads nowhere is logged once, so that the walker is seen to bump the hedge.
    return open ? command.way : (heldOpen ?? command.way);
  }
}
