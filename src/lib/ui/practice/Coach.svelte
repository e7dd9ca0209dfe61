<!-- @component What helps a player once play has begun: their best run beside them, restarting, and notes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { settings } from '../../client/device/settings.svelte';
  import { isForBrowser } from '../../client/input/keyboard';
  import { loadRules } from '../../client/play/open-run';
  import type { Session } from '../../client/play/session.svelte';
  import { offerPracticeScore } from '../../client/player/bests.svelte';
  import { learnFrom } from '../../client/player/notes';
  import { SeekableReplay } from '../../client/replay/seekable-replay';
  import { startingPointOf } from '../../client/run/request';
  import { replayOf, type Run } from '../../client/run/run';
  import { LONGEST_TIMEOUT_MS, route, send } from '../../client/server/api';
  import { isSettled, markSeen, uploadStatusOf } from '../../client/server/outbox.svelte';
  import { withCommas } from '../../kit/about';
  import type { HudStat } from '../game/stats';
  import { canRestart } from '../play/restart';
  import Icon from '../widgets/Icon.svelte';

  /** No game can be given a function key, and a typist does not reach for it as for Backspace. */
  const RESTART_KEY = 'F2';
  /** Any oftener, and the figure would flicker at the edge of the player's eye. */
  const COMPARE_EVERY_MS = 500;

  interface Props {
    session: Session;
    /** The id of the player's best run in this game. */
    bestId?: string;
    /** Called with how the run stands to that one, or with nothing while they are not compared. */
    oncompare(stat?: HudStat): void;
  }
  const { session, bestId, oncompare }: Props = $props();
  const { game } = $derived(session);
  const run = $derived(session.match?.run);

  /** Read during play only, so that a new best does not replace the old at its own game over. */
  let wantedId: string | undefined = $state();
  /** The run during which it failed to load. */
  let missedAt = $state('');
  let pacer: SeekableReplay | undefined = $state.raw();
  const compares = $derived(!settings.hideBest && !!run?.refereed && !session.rival);

  $effect(() => {
    if (session.underWay && compares) wantedId = missedAt === session.runId ? undefined : bestId;
  });

  /** A replay never changes, so it is read once, and not again with the boards after every run. */
  async function loadPacer(id: string): Promise<void> {
    const { replay } = await send(route('GET /runs/{id}', { params: { id } }), LONGEST_TIMEOUT_MS);
    const rules = replay && (await loadRules(game, replay.version));
    if (rules && id === wantedId) pacer = new SeekableReplay(rules, replay);
  }

  $effect(() => {
    pacer = undefined;
    // If it cannot be had the record is shown, and the next run tries again.
    if (wantedId) loadPacer(wantedId).catch(() => (missedAt = session.runId));
  });

  function compare(beside: SeekableReplay): void {
    const { run: mine, view } = session.match!;
    beside.seek(mine.tick);
    const lead = game.pace ? game.pace(view) - game.pace(beside.view) : mine.score - beside.score;
    const sign = lead > 0 ? '+' : lead < 0 ? '-' : '';
    oncompare({ label: 'Vs my best', value: sign + withCommas(Math.abs(lead)) });
  }

  $effect(() => {
    const beside = pacer;
    if (!run || !beside || !compares) return oncompare();
    untrack(() => compare(beside));
    if (session.phase !== 'playing') return;
    const timer = setInterval(compare, COMPARE_EVERY_MS, beside);
    return () => clearInterval(timer);
  });

  /** Runs that were left for a new one. They are still judged, but their verdicts interrupt nobody. */
  let left: Run[] = $state.raw([]);

  $effect(() => {
    const settled = left.filter((each) => isSettled(uploadStatusOf(each)));
    if (settled.length === 0) return;
    untrack(() => settled.forEach(markSeen));
    left = left.filter((each) => !settled.includes(each));
  });

  function restart(): void {
    if (!run || !['playing', 'paused', 'over'].includes(session.phase)) return;
    if (!canRestart(run.request)) return;
    if (!session.underWay) return void session.play(run.request);
    // A turn-based run may be days of thought, so a stray press must not end it.
    const hasMoved = run.tick > (startingPointOf(run.request)?.tick ?? 0);
    if (game.rules.clock === 'turns' && hasMoved) return session.askToEnd(() => replace(run));
    session.answerEnd(true);
    replace(run);
  }

  function replace(ended: Run): void {
    if (ended.refereed) left = [...left, ended];
    else offerPracticeScore(ended);
    void session.play(ended.request);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.code !== RESTART_KEY || event.repeat || isForBrowser(event)) return;
    event.preventDefault();
    restart();
  }

  $effect(() => {
    // A run that went on from a replay is partly somebody else's.
    if (session.phase !== 'over' || run?.kind !== 'local' || startingPointOf(run.request)) return;
    learnFrom(game, run.playerKey, replayOf(run)).catch(console.warn);
  });
</script>

<svelte:window {onkeydown} />

{#if run && session.underWay && startingPointOf(run.request)}
  <button class="button retry" aria-label="Retry from that moment" onclick={restart}>
    <Icon name="again" />
  </button>
{/if}

<style>
  /* A phone's bar has no room for one more button. Its last, the speaker, is in the settings too. */
  @media (max-width: 30rem), (max-height: 24rem) {
    .retry ~ :global(.button:last-child) {
      display: none;
    }
  }
</style>
