<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { route, send } from '../../client/server/api';
  import { parseSeconds } from '../../client/replay/time-text';
  import { Playback } from '../../client/replay/playback.svelte';
  import { InvalidLog } from '../../engine/log';
  import { scoreText, type About } from '../../kit/about';
  import type { Game } from '../../kit/game';
  import type { RunSummary } from '../../protocol/schemas';
  import Backdrop from '../game/Backdrop.svelte';
  import Boards from '../boards/Boards.svelte';
  import GameLayout from '../layout/GameLayout.svelte';
  import Overlay from '../layout/Overlay.svelte';
  import ShareButton from '../widgets/ShareButton.svelte';
  import ReportButton from './ReportButton.svelte';
  import Viewer from './Viewer.svelte';
  import ViewerTools from './ViewerTools.svelte';

  const { about, game, run }: { about: About; game: Game; run: RunSummary } = $props();
  const score = $derived(scoreText(about, run.score));

  let playback: Playback | null = $state.raw(null);
  let problem = $state('');
  /** Watching a secret game gives its secret away, so the challenge comes first. */
  let unspoiled = $state(untrack(() => !!game.rules.view) && location.hash !== '#watch');

  async function watch(): Promise<void> {
    unspoiled = false;
    problem = '';
    try {
      const { replay } = await send(route('GET /runs/{id}', { params: { id: run.id } }));
      const opened = await Playback.open(game, replay!);
      const seconds = parseSeconds(new URL(location.href).searchParams.get('t'));
      opened.playing = true;
      opened.seek(Math.round(seconds * opened.ticksPerSecond));
      playback = opened;
    } catch (error) {
      const unverified = error instanceof InvalidLog;
      problem = unverified
        ? `This run does not verify. ${error.message}`
        : 'The replay did not load.';
    }
  }

  /** A paused viewer shares the moment that it shows. */
  const link = $derived.by(() => {
    const moment = playback && !playback.playing && !playback.finished ? playback.tick : 0;
    const seconds = Number((moment / (playback?.ticksPerSecond ?? 1)).toFixed(2));
    return `${location.origin}/r/${run.id}${seconds ? `?t=${seconds}` : ''}`;
  });

  const localTime = (time: string): string =>
    new Date(time).toLocaleString('en', { weekday: 'long', hour: 'numeric', minute: '2-digit' });

  onMount(() => {
    if (!run.opensAt && !unspoiled) void watch();
  });
</script>

{#snippet headline()}<bdi>{run.name}</bdi> scored {score}{/snippet}

{#snippet beat()}
  <a class="button primary" href="/play/{about.id}?challenge={run.id}">Beat this run</a>
{/snippet}

<GameLayout title={about.title}>
  {#snippet tools()}
    {#if playback}<ViewerTools {playback} />{/if}
  {/snippet}

  {#if playback}
    <Viewer {about} {playback} {headline}>{@render beat()}</Viewer>
  {:else}
    <Backdrop {game} />
    <Overlay>
      <h2 class="headline">{@render headline()}</h2>
      {#if run.opensAt}
        <p>
          This was a daily challenge: one setup for everybody, one attempt each. Its replay stays
          sealed until {localTime(run.opensAt)}.
        </p>
        <a class="button primary" href="/play/{about.id}?daily">Play the daily</a>
      {:else if unspoiled}
        <p>Try the same puzzle first. The replay gives the answer away.</p>
        {@render beat()}
        <button class="button" onclick={watch}>Watch the replay</button>
      {:else if problem}
        <p role="alert">{problem}</p>
        <button class="button" onclick={watch}>Try again</button>
      {:else}
        <p role="status">Checking the run…</p>
        {@render beat()}
      {/if}
    </Overlay>
  {/if}

  {#snippet aside()}
    <h2>Top 5</h2>
    {#if run.opensAt}
      <Boards {about} first="daily" />
    {:else}
      <Boards {about} first="challengers" source={run.id} />
    {/if}
    <div class="row">
      <ShareButton url={link} text="{run.name} scored {score} in {about.title}." />
      <a class="button" href="/play/{about.id}">Play ranked</a>
    </div>
    {#if run.challenge}
      <p class="row"><a href="/r/{run.challenge}">The run that this one challenged</a></p>
    {/if}
    <ReportButton run={run.id} />
  {/snippet}
</GameLayout>

<style>
  h2.headline {
    font-family: system-ui, sans-serif;
    font-weight: 600;
  }
</style>
