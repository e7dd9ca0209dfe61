<!-- @component The words that the member got wrong in a round, with their clues. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import { missedIn } from '../../../client/club/word-sheet';
  import { route } from '../../../client/server/api';
  import { ServerResource } from '../../../client/server/resource.svelte';
  import type { Round } from '../../../protocol/club-schemas';
  import Loading from '../Loading.svelte';
  import WordsToLearn from './WordsToLearn.svelte';

  const { room, round }: { room: ClubRoom; round: Round } = $props();
  const report = new ServerResource(() =>
    route('GET /rounds/{id}/words', { key: room.key, params: { id: round.id } }),
  );
  /** A host's report has everybody's names. */
  const isYou = (name: string): boolean => name === room.you?.name;
  const words = $derived(
    (report.current?.words ?? []).map((entry) => ({ ...entry, wrong: entry.wrong.filter(isYou) })),
  );
  const missed = $derived(missedIn({ words }));
  const label = $derived(
    round.attempts > 1 && !round.list
      ? 'Words you missed in your first attempt'
      : 'Words you missed',
  );
  const finished = $derived(room.yourResult(round.id)?.finished);

  // A verdict can reach the page before it reaches the database.
  $effect(() => {
    if (finished) untrack(() => report.current?.words.length === 0 && report.refresh());
  });
</script>

{#if !report.current}
  <Loading source={report} />
{:else if missed.length > 0}
  <WordsToLearn {label} entries={missed} />
{:else if words.length > 0 && words.every(({ right }) => right.some(isYou))}
  <p>You had every word right.</p>
{/if}
