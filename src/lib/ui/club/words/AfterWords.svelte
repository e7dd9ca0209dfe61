<!-- @component What a host can do with the words of the live round that has just ended. -->
<script lang="ts">
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import { missedIn } from '../../../client/club/word-sheet';
  import type { Round } from '../../../protocol/club-schemas';
  import MissedAgain from './MissedAgain.svelte';
  import { followWordReport } from './report.svelte';
  import WordReport from './WordReport.svelte';

  interface Props {
    room: ClubRoom;
    round: Round;
    /** The class is not to see who got what wrong. */
    projected?: boolean;
  }
  const { room, round, projected }: Props = $props();
  const report = followWordReport(
    () => room,
    () => round.id,
  );
  let isShown = $state(false);
</script>

<div class="row">
  {#if !projected}
    <button class="button" onclick={() => (isShown = true)}>Who knows which word</button>
  {/if}
  {#if report.current}<MissedAgain {room} {round} missed={missedIn(report.current).length} />{/if}
</div>

{#if isShown}<WordReport {room} {round} onclose={() => (isShown = false)} />{/if}
