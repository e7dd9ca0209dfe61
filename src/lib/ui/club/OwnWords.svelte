<!-- @component The words that the member has played in a round of the whole list, and their total. -->
<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import type { Round } from '../../protocol/club-schemas';
  import Loading from './Loading.svelte';
  import RunReview from './RunReview.svelte';
  import { scoreIn } from './texts';

  const { room, round }: { room: ClubRoom; round: Round } = $props();
  const played = new ServerResource(() =>
    room.you
      ? route('GET /rounds/{id}/runs', {
          key: room.key,
          params: { id: round.id },
          query: { member: room.you.id },
        })
      : null,
  );
  const solved = $derived(
    played.current?.runs.filter(({ counts, score }) => counts && score > 0) ?? [],
  );
  const total = $derived(solved.reduce((sum, { score }) => sum + score, 0));
  let watched: string | undefined = $state();
</script>

{#if played.current}
  <p class="score neon">{scoreIn(round, total)}</p>
  <p>You solved {solved.length} of {round.attempts}.</p>
  <ol class="lines" aria-label="Your words">
    {#each played.current.runs as { run, score, counts, word } (run)}
      <li>
        <span>
          <bdi translate="no">{word}</bdi>
          <small>
            {#if !counts}This run did not count.{:else if score > 0}{scoreIn(
                round,
                score,
              )}{:else}Not solved{/if}
          </small>
        </span>
        <button class="button" onclick={() => (watched = run)}>Review</button>
      </li>
    {/each}
  </ol>
{:else}
  <Loading source={played} />
{/if}

{#if watched}
  <RunReview
    {room}
    game={round.game}
    id={watched}
    name={room.you?.name ?? ''}
    onclose={() => (watched = undefined)}
  />
{/if}

<style>
  .score {
    font: 1.5rem/1.4 var(--display);
  }

  ol {
    text-align: left;
  }
</style>
