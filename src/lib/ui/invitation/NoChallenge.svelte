<!-- @component For a run that cannot be played against here: its replay is hidden, or it is of another game. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Session } from '../../client/play/session.svelte';
  import { queryOf, RANKED } from '../../client/run/request';
  import { errorCodeOf, route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import type { About } from '../../kit/about';
  import { dateText } from '../../languages/dates';
  import { errorText } from '../layout/error-text';
  import { takeFocus } from '../play/focus';

  const { about, session, challenge }: { about: About; session: Session; challenge: string } =
    $props();
  const summary = new ServerResource(() =>
    route('GET /runs/{id}/summary', { params: { id: challenge } }),
  );
  const run = $derived(summary.current);

  const dayAndTime = (time: string): string =>
    dateText(time, { day: 'numeric', month: 'long', hour: 'numeric', minute: '2-digit' });

  $effect(() => {
    if (!run || run.game === about.id) return;
    void goto(`/play/${run.game}${queryOf({ mode: 'challenge', challenge })}`, {
      replaceState: true,
    });
  });
</script>

{#if run?.game === about.id || summary.error || summary.unreachable}
  <h2 class="neon">Not this time</h2>
  <p role="alert">
    {#if !run}
      {errorText(errorCodeOf(summary.error))}
    {:else if run.opensAt && !run.private}
      Others can still play this setup, so its replay is hidden until {dayAndTime(run.opensAt)}.
    {:else}
      {errorText('sealed')}
    {/if}
  </p>
  <button class="button primary" onclick={() => session.play(RANKED)} {@attach takeFocus}>
    Play ranked
  </button>
{:else}
  <p role="status">Getting ready…</p>
{/if}
<button class="button" onclick={() => session.showTitle()}>Menu</button>
