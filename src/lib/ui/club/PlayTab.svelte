<script lang="ts">
  import { phaseOf } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { roundOf } from '../../client/run/request';
  import type { Run } from '../../client/run/run';
  import { clubPath } from '../../protocol/club-code';
  import type { Round } from '../../protocol/club-schemas';
  import Invite from './Invite.svelte';
  import LiveRound from './LiveRound.svelte';
  import MonthTable from './MonthTable.svelte';
  import OpenRounds from './OpenRounds.svelte';
  import Outcome from './Outcome.svelte';
  import RoundButtons from './RoundButtons.svelte';
  import StruckNote from './StruckNote.svelte';
  import { titleOf } from './texts';
  import WhoIsHere from './WhoIsHere.svelte';

  /** A podium stays for as long as its evening can go on. */
  const SHOWN_MS = 60 * 60_000;

  interface Props {
    room: ClubRoom;
    lastRun?: Run;
    onplay(round: Round): void;
  }
  const { room, lastRun, onplay }: Props = $props();
  const live = $derived(
    room.liveRound && room.now < Date.parse(room.liveRound.closesAt) + SHOWN_MS
      ? room.liveRound
      : undefined,
  );
  const phase = $derived(live && phaseOf(live, room.now));
  const isOn = $derived(!!phase && phase !== 'over' && phase !== 'cancelled');
  const isAlone = $derived(room.club?.members.length === 1);
  const lastRound = $derived(lastRun && room.round(roundOf(lastRun.request)!));
</script>

{#if isAlone && !live}<Invite {room} />{/if}

{#if live}
  <section class="card stack centred" aria-label="Live round">
    <LiveRound {room} round={live}>
      {#if phase === 'open' && room.played(live.id) < live.attempts}
        <p><button class="button primary" onclick={() => onplay(live)}>Play</button></p>
      {/if}
      {#if room.you?.host}<RoundButtons {room} last={live} />{/if}
    </LiveRound>
  </section>
{/if}

{#if lastRun && lastRound && !lastRound.cancelled && (!lastRound.seconds || lastRound.id === live?.id)}
  <section class="card stack centred" aria-label="Your run">
    {#if lastRound.list}
      <h2>Your words</h2>
      {#key lastRun}<Outcome {room} run={lastRun} list={lastRound} />{/key}
    {:else}
      <h2>Your {titleOf(lastRun)} run</h2>
      {#key lastRun}<Outcome {room} run={lastRun} withLinks />{/key}
      <StruckNote {room} round={lastRound} run={lastRun} />
    {/if}
  </section>
{/if}

<OpenRounds {room} {onplay} />

{#if !isOn}
  <section class="card stack centred">
    <WhoIsHere {room} />
    {#if !room.you?.host}
      <p class="dim">When a host starts a live round, it begins here by itself.</p>
    {:else if !live}
      <RoundButtons {room} />
    {/if}
  </section>
{/if}

{#if room.you?.host}
  <p><a class="button" href="{clubPath(room.code)}/screen">Projector view</a></p>
{/if}

{#if !live && !isAlone}<MonthTable {room} />{/if}
{#if room.you?.host && !isAlone && !isOn}<Invite {room} />{/if}
