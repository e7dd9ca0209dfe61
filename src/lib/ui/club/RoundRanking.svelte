<!-- @component A round's results, as far as this member may see them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { placesFor } from '../../protocol/club-places';
  import type { RoundResults } from '../../protocol/club-schemas';
  import OwnProgress from './OwnProgress.svelte';
  import Ranking from './Ranking.svelte';

  interface Props {
    room: ClubRoom;
    label: string;
    results: RoundResults;
    score?: Snippet<[RoundResults['entries'][number], string]>;
  }
  const { room, label, results, score }: Props = $props();
  const { viewer } = $derived(room);
  const { entries, calm } = $derived(results);
</script>

{#if calm || !placesFor(entries, viewer).own}<OwnProgress {room} round={results} />{/if}
{#if !calm || room.you?.host}<Ranking {label} {entries} round={results} {viewer} {score} />{/if}
