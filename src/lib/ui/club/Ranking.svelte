<script lang="ts" generics="Entry extends TableEntry & { score?: number }">
  import type { Snippet } from 'svelte';
  import { numberText } from '../../languages/numbers';
  import type { Round, TableEntry } from '../../protocol/club-schemas';
  import { scoreIn } from './texts';

  interface Props {
    label: string;
    entries: Entry[];
    /** Given, the scores are shown too. */
    round?: Pick<Round, 'game'>;
    you?: string;
    /** Wraps a score, as in a button. */
    score?: Snippet<[Entry, string]>;
  }
  const { label, entries, round, you, score }: Props = $props();
</script>

<table class="sheet" aria-label={label}>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">Rank</span></th>
      <th scope="col" class="who">Name</th>
      {#if round}<th scope="col">Score</th>{/if}
      <th scope="col">Points</th>
    </tr>
  </thead>
  <tbody>
    {#each entries as entry (entry.id)}
      <tr class={{ you: entry.id === you }}>
        <td>{entry.points > 0 ? entry.rank : '–'}</td>
        <th scope="row" class="who"><bdi translate="no">{entry.name}</bdi></th>
        {#if round}
          {const text = $derived(scoreIn(round, entry.score!))}
          <td>
            {#if score}{@render score(entry, text)}{:else}{text}{/if}
          </td>
        {/if}
        <td>{numberText(entry.points)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  td {
    white-space: nowrap;
  }
</style>
