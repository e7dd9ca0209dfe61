<!-- @component How the member did in a round, measured against nobody but themself. -->
<script lang="ts">
  import { lastTimeOf } from '../../client/club/progress';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { plural } from '../../languages/plural';
  import type { Round } from '../../protocol/club-schemas';
  import OwnLine from './OwnLine.svelte';
  import { ownScoreText, scoreIn } from './texts';

  const { room, round }: { room: ClubRoom; round: Round } = $props();
  const score = $derived(room.yourResult(round.id)?.score);
  const lastTime = $derived(
    score ? lastTimeOf(round, room.club?.rounds ?? [], (id) => room.played(id) > 0)?.id : undefined,
  );
  const before = $derived(lastTime ? room.yourResult(lastTime)?.score : undefined);
  const isUnread = $derived(!!lastTime && !room.results[lastTime]);

  $effect(() => {
    if (isUnread) void room.refreshResults(lastTime!);
  });
</script>

{#if score !== undefined}
  <OwnLine>
    {#if round.calm && score > 0}
      <span>
        {plural(
          round.wordCount!,
          ['You got {0} of # word right.', 'You got {0} of # words right.'],
          score,
        )}
      </span>
    {:else}
      <span>{ownScoreText(round, score)}</span>
    {/if}
    {#if before !== undefined && score > before}
      <small>Better than your last score of {scoreIn(round, before)}.</small>
    {/if}
  </OwnLine>
{/if}
