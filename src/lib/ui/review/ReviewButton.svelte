<!-- @component For game over: opens the review of the session's run, which is downloaded only then. -->
<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import { replayOf, type Run } from '../../client/run/run';
  import { LONGEST_TIMEOUT_MS, route, send } from '../../client/server/api';
  import type { Replay } from '../../engine/rules';
  import { scoreText, type About } from '../../kit/about';
  import NotLoaded from '../widgets/NotLoaded.svelte';

  const { about, session }: { about: About; session: Session } = $props();
  let open = $state(false);

  /** Only its referee has a secret run's replay. */
  async function loadReplay(run: Run): Promise<Replay | null | undefined> {
    if (run.kind === 'local') return replayOf(run);
    const request = route('GET /runs/{id}', { params: { id: run.id } });
    return (await send(request, LONGEST_TIMEOUT_MS)).replay;
  }

  const onclose = (): void => void (open = false);
</script>

<button class="button" onclick={() => (open = true)}>Review</button>

{#if open}
  {#await import('./ReviewScreen.svelte') then { default: ReviewScreen }}
    <ReviewScreen
      {about}
      runId={session.runId}
      load={async () => ({ game: session.game, replay: await loadReplay(session.match!.run) })}
      onplay={(request) => session.play(request)}
      {onclose}
    >
      {#snippet heading({ replay })}Your run: {scoreText(about, replay.score)}{/snippet}
    </ReviewScreen>
  {:catch}
    <NotLoaded {onclose} />
  {/await}
{/if}
