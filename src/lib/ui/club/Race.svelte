<!-- @component A round while it is played: the race or the class's bar, and how many have finished. -->
<script lang="ts">
  import type { RaceRow } from '../../client/club/race';
  import { placesFor, type Viewer } from '../../protocol/club-places';
  import type { Round } from '../../protocol/club-schemas';
  import ClassBar from './ClassBar.svelte';
  import OwnLine from './OwnLine.svelte';
  import RaceBars from './RaceBars.svelte';
  import { finishedText, ownScoreText } from './texts';

  /** How many bars a projector has room for. */
  const PROJECTED = 30;

  const { round, rows, viewer }: { round: Round; rows: RaceRow[]; viewer: Viewer } = $props();
  const { you } = $derived(viewer);
  const { listed, own, alsoLevel } = $derived(placesFor(rows, viewer));
  const score = $derived(rows.find(({ id }) => id === you)?.score);
</script>

{#if round.calm}
  <ClassBar {round} {rows} />
{:else}
  {#if !own && score}<OwnLine>{ownScoreText(round, score)}</OwnLine>{/if}
  {#if listed.length > 0}
    <RaceBars {round} rows={listed} {you} most={you ? undefined : PROJECTED} />
  {/if}
  {#if alsoLevel > 0}<p class="dim">Others with the same score: {alsoLevel}</p>{/if}
{/if}
<p>{rows.length > 0 ? finishedText(rows) : 'Nobody has begun yet.'}</p>
