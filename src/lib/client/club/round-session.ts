import { QUIT } from '../../engine/log';
import { TICKS_PER_SECOND } from '../../engine/time';
import type { Racer } from '../../kit/club';
import type { Game } from '../../kit/game';
import { START_ALLOWANCE_MS } from '../../protocol/club-limits';
import type { Claim, Round } from '../../protocol/club-schemas';
import { Session } from '../play/session.svelte';
import type { ClubGame } from './games';
import { deadlineOf } from './race';

const lastTickOf = ({ seconds }: Round, { rules }: Game): number =>
  seconds && rules.clock !== 'turns' ? seconds * TICKS_PER_SECOND : Infinity;

/** A session whose runs quit at the round's play limit, and whose picture shows the others. */
export function createRoundSession(
  { game, createCrowd }: ClubGame,
  round: Round,
  racers: () => Racer[],
): Session {
  const lastTick = lastTickOf(round, game);
  const isAtLimit = (): boolean =>
    session.match?.run.kind === 'local' && session.match.run.tick >= lastTick;
  const session: Session = new Session({
    ...game,
    controls: {
      ...game.controls,
      createController(live) {
        const controller = game.controls.createController(live);
        return (view, gestures) => (isAtLimit() ? [QUIT] : controller(view, gestures));
      },
    },
    createScene(live) {
      const [scene, drawCrowd] = [game.createScene(live), createCrowd?.()];
      return {
        react: (event) => scene.react(event),
        draw(ctx, view, frame) {
          scene.draw(ctx, view, frame);
          drawCrowd?.(ctx, view, frame, racers());
        },
      };
    },
  });
  return session;
}

/** For a run that is paused, or began late, or has no ticks to count. */
export function isOutOfTime({ match, game }: Session, round: Round, now: number): boolean {
  const allowanceMs = game.rules.clock === 'turns' ? 0 : START_ALLOWANCE_MS;
  return (
    now >= deadlineOf(round) + allowanceMs || (match?.run.tick ?? 0) >= lastTickOf(round, game)
  );
}

export function claimOf({ match }: Session, { game, spotOf }: ClubGame, round: Round): Claim {
  const { view, run } = match!;
  const pace = game.pace && Math.round(game.pace(view));
  return { round: round.id, score: run.score, pace, spot: spotOf?.(view) };
}
