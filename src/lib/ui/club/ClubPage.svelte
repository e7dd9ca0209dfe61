<!-- @component A member's view of a club. Whichever tab is open, a live round takes the screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import { recall } from '../../client/club/memory.svelte';
  import { phaseOf } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import type { StudyChoice } from '../../client/club/study-controller.svelte';
  import { roundOf } from '../../client/run/request';
  import type { Run } from '../../client/run/run';
  import { forgetRun, savedRuns } from '../../client/run/saved';
  import { setRunOnScreen } from '../../client/server/outbox.svelte';
  import type { Round } from '../../protocol/club-schemas';
  import Page from '../layout/Page.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import Members from './Members.svelte';
  import MonthTable from './MonthTable.svelte';
  import PlayTab from './PlayTab.svelte';
  import Records from './Records.svelte';
  import Report from './Report.svelte';
  import RoundHistory from './RoundHistory.svelte';
  import RoundStage from './RoundStage.svelte';
  import DoneHere from './seats/DoneHere.svelte';
  import StudyStage from './study/StudyStage.svelte';
  import Words from './Words.svelte';

  const TABS = [
    { id: 'play', label: 'Play' },
    { id: 'table', label: 'Table' },
    { id: 'members', label: 'Members' },
    { id: 'words', label: 'Words', forHosts: true },
    { id: 'results', label: 'Results', forHosts: true },
  ];

  const { room }: { room: ClubRoom } = $props();
  const tabs = $derived(TABS.filter(({ forHosts }) => !forHosts || room.you?.host));
  /** Derived, since closing a dialog with Back renews `page.url`, and must not change the tab. */
  const linked = $derived(page.url.hash.slice(1).split('/')[0]!);
  let tab = $derived(untrack(() => tabs).some(({ id }) => id === linked) ? linked : 'play');
  let playing: Round | undefined = $state.raw();
  /** A live round takes the screen from it. */
  let studying: StudyChoice | undefined = $state.raw();
  /** A run on the screen is never interrupted by another round. */
  let underWay = $state(false);
  let lastRun: Run | undefined = $state.raw();
  let visible = $state(!document.hidden);
  let offered = '';

  /** The live round that this member could be playing. */
  const waiting = $derived.by(() => {
    const { liveRound, you, now } = room;
    if (!liveRound || !['countdown', 'open'].includes(phaseOf(liveRound, now))) return undefined;
    if (you?.host && recall(you.id).watches) return undefined;
    const { id, list, attempts } = liveRound;
    return room.played(id) < (list ? attempts : 1) ? id : undefined;
  });

  /** A host who only watches is taken to a live round too. */
  const starting = $derived(!!room.liveRound && phaseOf(room.liveRound, room.now) === 'countdown');

  /** After a reload, a live round's run goes on at once, even just past the close. */
  function findUnfinished(): Round | undefined {
    for (const { id, request, playerKey, endedAt } of savedRuns()) {
      const round = room.round(roundOf(request) ?? '');
      if (!round || playerKey !== room.key || endedAt !== null) continue;
      if (room.exactNow >= Date.parse(round.settlesAt)) forgetRun(id);
      else if (round.seconds || room.exactNow >= Date.parse(round.closesAt)) return round;
    }
  }

  function leaveRound(run?: Run): void {
    if (playing?.seconds) offered = playing.id;
    [playing, studying, underWay, tab] = [undefined, undefined, false, 'play'];
    lastRun = run ?? lastRun;
  }

  playing = untrack(findUnfinished);

  $effect(() => {
    if (!waiting || waiting === offered || !visible || underWay) return;
    offered = waiting;
    untrack(() => playing?.id === waiting || (playing = room.liveRound));
  });
  $effect(() => {
    if (starting) tab = 'play';
  });
  $effect(() => {
    if (playing || studying) return;
    setRunOnScreen(lastRun && { run: lastRun, over: true });
    return () => setRunOnScreen(undefined);
  });
</script>

<svelte:document onvisibilitychange={() => (visible = !document.hidden)} />

{#if playing}
  {#key playing.id}
    <RoundStage {room} first={playing} onbusy={(busy) => (underWay = busy)} onleave={leaveRound} />
  {/key}
{:else if studying}
  <StudyStage choice={studying} onleave={() => (studying = undefined)} />
{:else}
  <Page title={room.club?.name ?? ''}>
    {#if room.you?.card}<DoneHere name={room.you.name} />{/if}
    <nav class="row" aria-label="Club">
      {#each tabs as { id, label } (id)}
        <a
          class="button"
          href="#{id}"
          aria-current={id === tab ? 'page' : undefined}
          onclick={() => (tab = id)}
        >
          {label}
        </a>
      {/each}
    </nav>
    {#if room.unreachable}<p class="problem" role="status">No connection. Trying again…</p>{/if}
    {#if tab === 'table'}
      <MonthTable {room} />
      <RoundHistory {room} />
      <Records {room} />
    {:else if tab === 'members'}
      <Members {room} />
      <div class="centred"><PlayerSwitch /></div>
    {:else if tab === 'words' && room.you?.host}
      <Words {room} onround={() => (tab = 'play')} />
    {:else if tab === 'results' && room.you?.host}
      <Report {room} />
    {:else}
      <PlayTab
        {room}
        {lastRun}
        onplay={(round) => (playing = round)}
        onstudy={(choice) => (studying = choice)}
      />
    {/if}
  </Page>
{/if}

<style>
  nav {
    gap: 0.35rem;
  }

  nav .button {
    padding: 0 min(0.9rem, 2.2vw);
  }

  [aria-current] {
    border-color: var(--accent);
    box-shadow: inset 0 -4px var(--accent);
    color: var(--accent);
  }
</style>
