<!-- @component A round's full results. -->
<script lang="ts">
  import { allKnowWords, usesClubWords } from '../../client/club/club-words';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { placesFor } from '../../protocol/club-places';
  import type { NamedMember, RoundResults } from '../../protocol/club-schemas';
  import Dialog from '../widgets/Dialog.svelte';
  import ClassBar from './ClassBar.svelte';
  import HomeworkDate from './HomeworkDate.svelte';
  import Loading from './Loading.svelte';
  import MemberRuns from './MemberRuns.svelte';
  import RoundRanking from './RoundRanking.svelte';
  import RunReview from './RunReview.svelte';
  import StopRound from './StopRound.svelte';
  import { headingOf, momentText, termsText } from './texts';
  import MissedWords from './words/MissedWords.svelte';
  import WordReport from './words/WordReport.svelte';

  const { room, id, onclose }: { room: ClubRoom; id: string; onclose(): void } = $props();
  const read = new ServerResource(
    () => route('GET /rounds/{id}', { key: room.key, params: { id } }),
    {
      onReply: (reply) => room.hear({ results: [reply] }),
    },
  );
  const results = $derived(read.current && room.results[id]);
  const hosts = $derived(room.members.filter(({ host }) => host).map(({ id }) => id));
  const whyNotWatch = $derived.by(() => {
    const { you, now } = room;
    if (!results || !you || you.host) return undefined;
    if (usesClubWords(results) && !allKnowWords(results, [you])) {
      return 'The runs can be watched only by those who have played every word of this round.';
    }
    return now < Date.parse(results.settlesAt)
      ? 'The runs can be watched once the round has closed.'
      : undefined;
  });
  /** A host gets any member's runs, and a member their own. Of the others they get the best. */
  let listed: NamedMember | undefined = $state.raw();
  let watched: RoundResults['entries'][number] | undefined = $state.raw();
  let showsWords = $state(false);

  function open(entry: RoundResults['entries'][number]): void {
    if (room.you?.host || entry.id === room.you?.id) listed = entry;
    else watched = entry;
  }
</script>

{#snippet names(label: string, members: NamedMember[])}
  {#if members.length > 0}
    <p>
      <small>{label}</small>
      <bdi translate="no">{members.map(({ name }) => name).join(', ')}</bdi>
    </p>
  {/if}
{/snippet}

<Dialog title={results ? headingOf(results) : 'Round'} {onclose}>
  {#if !results}
    <Loading source={read} />
  {:else if results.cancelled}
    <p role="status">This round was cancelled. Nobody has points from it.</p>
  {:else}
    {const { entries, others } = $derived(results)}
    <p class="dim centred">
      {[momentText(results.opensAt), termsText(results)].filter(Boolean).join(' · ')}
    </p>
    {#if usesClubWords(results) && room.you?.host}
      <button class="button" onclick={() => (showsWords = true)}>Who knows which word</button>
    {:else if usesClubWords(results) && room.played(id) > 0}
      <MissedWords {room} round={results} />
    {/if}
    {#if entries.length > 0}
      {#if results.calm}<ClassBar round={results} rows={entries} />{/if}
      <RoundRanking {room} label="Results" {results}>
        {#snippet score(entry, text)}
          {#if !whyNotWatch}<button class="link" onclick={() => open(entry)}>
              {text}
            </button>{:else}{text}{/if}
        {/snippet}
      </RoundRanking>
      {#if results.calm ? room.you?.host : placesFor(entries, room.viewer).listed.length > 0}
        <p class="dim">
          {whyNotWatch ?? 'Press a score to watch its run.'}
        </p>
      {/if}
    {/if}
    {#if !room.viewer.seesAll}
      <p class="dim">
        Finished: {entries.length} of {entries.length +
          others.filter(({ id }) => !hosts.includes(id)).length}
      </p>
    {:else}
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
  {/if}
  <div class="row">
    <button class="button" onclick={onclose}>Close</button>
    {#if results && !results.cancelled}
      {#if room.you?.host}
        {#if !results.seconds}<HomeworkDate {room} round={results} />{/if}
        <StopRound {room} round={results} />
      {:else if room.played(id) > 0}
        <button class="button" onclick={() => (listed = room.you)}>My runs</button>
      {/if}
    {/if}
  </div>
</Dialog>

{#if showsWords && results}
  <WordReport {room} round={results} onclose={() => (showsWords = false)} onlive={onclose} />
{:else if listed && results}
  <MemberRuns {room} round={results} member={listed} onclose={() => (listed = undefined)} />
{:else if watched && results}
  <RunReview
    {room}
    game={results.game}
    id={watched.run}
    name={watched.name}
    onclose={() => (watched = undefined)}
  />
{/if}
