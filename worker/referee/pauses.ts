// Hears of a pause, and deals the fresh seed that ends it.
import { MAX_RESEEDS } from '../../src/lib/engine/random';
import { canReseed } from '../../src/lib/engine/reseeds';
import { ApiError } from '../api-error';
import { contestOf } from '../contests';
import { rulesOf } from '../games';
import { newSeed } from '../random';
import { latestStretch, type Run } from './run';

/** The run, paused at its present tick. Of two copies of the news, the first counts. */
export function withPause(run: Run, now: number): Run {
  const stretch = latestStretch(run);
  const changes = rulesOf(run).clock === 'pausable' && !run.verdict && !stretch.pausedAt;
  return changes ? { ...run, stretch: { ...stretch, pausedAt: now } } : run;
}

/** Asked again, it changes nothing, so that nobody can choose among seeds or win time. */
export function withResume(run: Run, tick: number, now: number): Run {
  const stretch = latestStretch(run);
  const isReseeded = contestOf(run).reseeds && canReseed(rulesOf(run), run.version);
  if (!isReseeded || stretch.seeds >= MAX_RESEEDS) {
    throw new ApiError('invalid_input', 'This run gets no fresh seed. Go on with the one it has.');
  }
  if (tick !== run.tick || !stretch.pausedAt) {
    const message = `The referee has heard of no pause at tick ${tick}. The log stands at ${run.tick}.`;
    throw new ApiError('out_of_step', message, run.tick);
  }
  return stretch.resume
    ? run
    : { ...run, stretch: { ...stretch, resume: { at: now, seed: newSeed() } } };
}
