<!-- @component A member's runs in one round, to choose from. With only one, its review opens at once. -->
<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import type { Round, RoundResults } from '../../protocol/club-schemas';
  import Dialog from '../widgets/Dialog.svelte';
  import Loading from './Loading.svelte';
  import RunReview from './RunReview.svelte';
  import { scoreIn } from './texts';

  interface Props {
    room: ClubRoom;
    round: Round;
    entry: RoundResults['entries'][number];
    onclose(): void;
  }
  const { room, round, entry, onclose }: Props = $props();
  const isOnly = $derived(entry.finished === 1);
  const list = new ServerResource(() =>
    isOnly
      ? null
      : route('GET /rounds/{id}/runs', {
          key: room.key,
          params: { id: round.id },
          query: { member: entry.id },
        }),
  );
  let watched: string | undefined = $state();
</script>

{#if isOnly}
  <RunReview {room} game={round.game} id={entry.run} name={entry.name} {onclose} />
{:else}
  <Dialog title={entry.name} {onclose}>
    {#if list.current}
      <ol class="lines">
        {#each list.current.runs as { run, score, counts, word }, index (run)}
          <li>
            <span>
              {#if word}<bdi translate="no">{word}</bdi>{:else}Attempt {index + 1}{/if}
              <small>{counts ? scoreIn(round, score) : 'This run did not count.'}</small>
            </span>
            <button class="button" onclick={() => (watched = run)}>Review</button>
          </li>
        {/each}
      </ol>
    {:else}
      <Loading source={list} />
    {/if}
    <button class="button" onclick={onclose}>Close</button>
  </Dialog>
  {#if watched}
    <RunReview
      {room}
      game={round.game}
      id={watched}
      name={entry.name}
      onclose={() => (watched = undefined)}
    />
  {/if}
{/if}
