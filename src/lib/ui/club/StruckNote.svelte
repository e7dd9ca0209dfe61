<!-- @component Tells a member if a host has struck the run that they have just played. -->
<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import type { Run } from '../../client/run/run';
  import type { Round } from '../../protocol/club-schemas';

  const { room, round, run }: { room: ClubRoom; round: Round; run: Run } = $props();
  /** The news names no struck run, so a member's runs are read only if this one's score is missing. */
  const isMissing = $derived.by(() => {
    const own = room.yourResult(round.id);
    if (!own || own.finished < own.begun || own.finished === 0) return false;
    return own.score === undefined || own.score < run.score;
  });
  const list = new ServerResource(() =>
    isMissing && room.you
      ? route('GET /rounds/{id}/runs', {
          key: room.key,
          params: { id: round.id },
          query: { member: room.you.id },
        })
      : null,
  );
</script>

{#if list.current?.runs.some((each) => each.run === run.id && each.struck)}
  <p role="status">A host has struck this run, so it does not count.</p>
{/if}
