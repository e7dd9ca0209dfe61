<!-- @component A round's full results. -->
<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import type { NamedMember, RoundResults } from '../../protocol/club-schemas';
  import Dialog from '../widgets/Dialog.svelte';
  import CancelRound from './CancelRound.svelte';
  import Loading from './Loading.svelte';
  import MemberRuns from './MemberRuns.svelte';
  import Ranking from './Ranking.svelte';
  import RunReview from './RunReview.svelte';
  import { momentText, termsText, titleOf } from './texts';

  const { room, id, onclose }: { room: ClubRoom; id: string; onclose(): void } = $props();
  const read = new ServerResource(
    () => route('GET /rounds/{id}', { key: room.key, params: { id } }),
    {
      onReply: (reply) => room.hear({ results: [reply] }),
    },
  );
  const results = $derived(read.current && room.results[id]);
  const mayWatch = $derived(
    !!results && (room.you?.host || room.now >= Date.parse(results.settlesAt)),
  );
  let watched: RoundResults['entries'][number] | undefined = $state.raw();
</script>

{#snippet names(label: string, members: NamedMember[])}
  {#if members.length > 0}
    <p>
      <small>{label}</small>
      <bdi translate="no">{members.map(({ name }) => name).join(', ')}</bdi>
    </p>
  {/if}
{/snippet}

<Dialog title={results ? titleOf(results) : 'Round'} {onclose}>
  {#if !results}
    <Loading source={read} />
  {:else if results.cancelled}
    <p role="status">This round was cancelled. Nobody has points from it.</p>
  {:else}
    {const { entries, others } = $derived(results)}
    <p class="dim centred">
      {[momentText(results.opensAt), termsText(results)].filter(Boolean).join(' · ')}
    </p>
    {#if entries.length > 0}
      <Ranking label="Results" {entries} round={results} you={room.you?.id}>
        {#snippet score(entry, text)}
          {#if mayWatch}<button class="link" onclick={() => (watched = entry)}>
              {text}
            </button>{:else}{text}{/if}
        {/snippet}
      </Ranking>
      <p class="dim">
        {mayWatch
          ? 'Press a score to watch its run.'
          : 'The runs can be watched once the round has closed.'}
      </p>
    {/if}
    {@render names(
      'Begun, but not finished',
      others.filter(({ begun, finished }) => begun > finished),
    )}
    {@render names(
      'Played, but the run did not count',
      others.filter(({ begun, finished }) => begun > 0 && begun <= finished),
    )}
    {@render names(
      'Not played',
      others.filter(({ begun }) => begun === 0),
    )}
  {/if}
  <div class="row">
    <button class="button" onclick={onclose}>Close</button>
    {#if results && !results.cancelled && room.you?.host}<CancelRound {room} round={results} />{/if}
  </div>
</Dialog>

{#if watched && results && (room.you?.host || watched.id === room.you?.id)}
  <MemberRuns {room} round={results} entry={watched} onclose={() => (watched = undefined)} />
{:else if watched && results}
  <RunReview
    {room}
    game={results.game}
    id={watched.run}
    name={watched.name}
    onclose={() => (watched = undefined)}
  />
{/if}
