<!-- @component A table of places. Given everybody, it lists those whom the viewer may see. -->
<script lang="ts" generics="Entry extends TableEntry & { score?: number }">
  import type { Snippet } from 'svelte';
  import { numberText } from '../../languages/numbers';
  import { placesFor, type Viewer } from '../../protocol/club-places';
  import type { TableEntry } from '../../protocol/club-schemas';
  import { scoreIn, type Scoring } from './texts';

  interface Props {
    label: string;
    entries: Entry[];
    /** Given, the scores are shown too. */
    round?: Scoring;
    viewer: Viewer;
    /** Wraps a score, as in a button. */
    score?: Snippet<[Entry, string]>;
  }
  const { label, entries, round, viewer, score }: Props = $props();
  const { listed, alsoLevel } = $derived(placesFor(entries, viewer));
</script>

{#if listed.length > 0}
  <table class="sheet" aria-label={label}>
    <thead>
      <tr>
        {#if !round?.calm}<th scope="col"><span class="unseen">Rank</span></th>{/if}
        <th scope="col" class="who">Name</th>
        {#if round}<th scope="col">Score</th>{/if}
        <th scope="col">Points</th>
      </tr>
    </thead>
    <tbody>
      {#each listed as entry (entry.id)}
        <tr class={{ you: entry.id === viewer.you }}>
          {#if !round?.calm}<td>{entry.points > 0 ? entry.rank : '–'}</td>{/if}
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
{/if}
{#if alsoLevel > 0}<p class="dim">Others with the same score: {alsoLevel}</p>{/if}

<style>
  td {
    white-space: nowrap;
  }
</style>
