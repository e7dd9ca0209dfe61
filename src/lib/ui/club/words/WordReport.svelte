<!-- @component For a host: who got which of a round's words right. -->
<script lang="ts">
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import { missedIn, sheetOf } from '../../../client/club/word-sheet';
  import { dateText } from '../../../languages/dates';
  import type { Round } from '../../../protocol/club-schemas';
  import Loading from '../Loading.svelte';
  import { detailsText, titleOf } from '../texts';
  import Improvement from './Improvement.svelte';
  import MissedAgain from './MissedAgain.svelte';
  import { followWordReport } from './report.svelte';
  import { wordsFile } from './sheet-files';
  import SheetDialog from './SheetDialog.svelte';
  import WordTable from './WordTable.svelte';

  interface Props {
    room: ClubRoom;
    round: Round;
    onclose(): void;
    /** A live round has been set from here. */
    onlive?(): void;
  }
  const { room, round, onclose, onlive = onclose }: Props = $props();
  const report = followWordReport(
    () => room,
    () => round.id,
  );
  const sheet = $derived(report.current ? sheetOf(report.current, room.members) : undefined);
  const day = $derived(dateText(round.opensAt, { dateStyle: 'medium' }));
  const list = $derived(room.club?.lists.find(({ title }) => title === round.words));
  let isComparing = $state(false);
</script>

<SheetDialog
  title="Who knows which word"
  subject={detailsText(room.club?.name, round.words, titleOf(round), day)}
  file={sheet && (() => wordsFile(sheet))}
  wide
  {onclose}
>
  {#if sheet}
    <WordTable {sheet} />
    {#if round.attempts > 1 && !round.list}<p class="dim centred">
        Only the first attempt is shown.
      </p>{/if}
  {:else}
    <Loading source={report} />
  {/if}
  {#snippet actions()}
    {#if list && round.missedIn}
      <button class="button" onclick={() => (isComparing = true)}>Who improved</button>
    {/if}
    {#if report.current}<MissedAgain
        {onlive}
        {room}
        {round}
        missed={missedIn(report.current).length}
      />{/if}
  {/snippet}
</SheetDialog>

{#if isComparing && list}
  <Improvement {room} title={list.title} onclose={() => (isComparing = false)} />
{/if}
