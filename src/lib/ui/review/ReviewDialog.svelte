<!-- @component The review of the run that has just ended. -->
<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import { replayOf, type Run } from '../../client/run/run';
  import { LONGEST_TIMEOUT_MS, route, send } from '../../client/server/api';
  import type { Replay } from '../../engine/rules';
  import { scoreText, type About } from '../../kit/about';
  import PlayFromHere from './PlayFromHere.svelte';
  import ReviewScreen from './ReviewScreen.svelte';

  interface Props {
    about: About;
    session: Session;
    onclose(): void;
  }
  const { about, session, onclose }: Props = $props();

  /** Only its referee has a secret run's replay. */
  async function loadReplay(run: Run): Promise<Replay | null | undefined> {
    if (run.kind === 'local') return replayOf(run);
    const request = route('GET /runs/{id}', { params: { id: run.id } });
    return (await send(request, LONGEST_TIMEOUT_MS)).replay;
  }
</script>

<ReviewScreen
  {about}
  runId={session.runId}
  load={async () => ({ game: session.game, replay: await loadReplay(session.match!.run) })}
  {onclose}
>
  {#snippet heading({ replay })}Your run: {scoreText(about, replay.score)}{/snippet}
  {#snippet action(playback)}<PlayFromHere
      {playback}
      play={(request) => session.play(request)}
    />{/snippet}
</ReviewScreen>
