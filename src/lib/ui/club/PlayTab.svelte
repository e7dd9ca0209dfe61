<script lang="ts">
  import { recall } from '../../client/club/memory.svelte';
  import { isUnderWay, phaseOf } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import type { StudyChoice } from '../../client/club/study-controller.svelte';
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
  import ClubStudy from './study/ClubStudy.svelte';
  import { titleOf } from './texts';
  import WhoIsHere from './WhoIsHere.svelte';

  /** A podium stays for as long as another live round would add to the running total. */
  const SHOWN_MS = 60 * 60_000;

  interface Props {
    room: ClubRoom;
    lastRun?: Run;
    onplay(round: Round): void;
    onstudy(choice: StudyChoice): void;
  }
  const { room, lastRun, onplay, onstudy }: Props = $props();
  const liveRound = $derived.by(() => {
    const { liveRound: latest, now } = room;
    return latest && now < Date.parse(latest.closesAt) + SHOWN_MS ? latest : undefined;
  });
  const isOn = $derived(!!liveRound && isUnderWay(liveRound, room.now));
  const isAlone = $derived(room.members.length === 1);
  const lastRound = $derived(lastRun && room.round(roundOf(lastRun.request)!));
  /** A pupil's missed words matter more than the places, which would push them off a phone's screen. */
  const wordsFirst = $derived(!!lastRound?.wordCount && !room.you?.host);
  const watches = $derived(!!room.you?.host && !!recall(room.you.id).watches);
</script>

{#snippet ownRun()}
  {#if lastRun && lastRound && !lastRound.cancelled && (!lastRound.seconds || lastRound.id === liveRound?.id)}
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
{/snippet}

{#if isAlone && !liveRound}<Invite {room} />{/if}
{#if wordsFirst}{@render ownRun()}{/if}

{#if liveRound}
  <section class="card stack centred" aria-label="Live round">
    <LiveRound {room} round={liveRound}>
      {#if phaseOf(liveRound, room.now) === 'open' && room.played(liveRound.id) < liveRound.attempts}
        <p>
          <button class={['button', { primary: !watches }]} onclick={() => onplay(liveRound)}>
            Play
          </button>
        </p>
      {/if}
      {#if room.you?.host}<RoundButtons {room} last={liveRound} />{/if}
    </LiveRound>
  </section>
{/if}

{#if !wordsFirst}{@render ownRun()}{/if}
<OpenRounds {room} {watches} {onplay} />
{#if !isOn}{#key room.you?.id}<ClubStudy {room} {onstudy} />{/key}{/if}

{#if !isOn}
  <section class="card stack centred">
    <WhoIsHere {room} />
    {#if !room.you?.host}
      <p class="dim">When a host starts a live round, it begins here by itself.</p>
    {:else if !liveRound}
      <RoundButtons {room} />
    {/if}
  </section>
{/if}

{#if room.you?.host}
  <p><a class="button" href="{clubPath(room.code)}/screen">Projector view</a></p>
{/if}

{#if !liveRound && !isAlone}<MonthTable {room} />{/if}
{#if room.you?.host && !isAlone && !isOn}<Invite {room} />{/if}
