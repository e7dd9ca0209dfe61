<!-- @component A live round for those who watch: its countdown, the race, and then the podium. A calm one has the class's bar. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { phaseOf, raceOf } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { LEADERS, placesFor } from '../../protocol/club-places';
  import type { Round } from '../../protocol/club-schemas';
  import ClassBar from './ClassBar.svelte';
  import { closedText } from './closed-text';
  import Podium from './Podium.svelte';
  import Race from './Race.svelte';
  import Ranking from './Ranking.svelte';
  import RoundRanking from './RoundRanking.svelte';
  import { clockText, finishedText, termsText, titleOf } from './texts';

  interface Props {
    room: ClubRoom;
    round: Round;
    projected?: boolean;
    /** What can be done now. It stands above the long lists. */
    children?: Snippet;
  }
  const { room, round, projected = false, children }: Props = $props();
  const phase = $derived(phaseOf(round, room.now));
  const results = $derived(room.results[round.id]);
  const viewer = $derived(projected ? room.audience : room.viewer);
  const isRacing = $derived(phase === 'open' || phase === 'checking');
  const rows = $derived(raceOf(round, room.members, results, room.claims));
  const unfinished = $derived(rows.filter(({ playing }) => playing).length);
  const late = $derived(room.now < Date.parse(round.settlesAt) ? unfinished : 0);
  const hasResults = $derived(!!results?.entries.length);
  // A page that has heard of no result may only be cut off. It asks before it says that there is none.
  const check = new ServerResource(
    () =>
      phase === 'over' && !hasResults && late === 0
        ? route('GET /rounds/{id}', { key: room.key, params: { id: round.id } })
        : null,
    { onReply: (reply) => room.hear({ results: [reply] }) },
  );
  const isCutOff = $derived(check.unreachable || (room.unreachable && unfinished > 0));
  const hasMissed = $derived(
    !room.you?.host && room.played(round.id) === 0 && !rows.some(({ id }) => id === room.you?.id),
  );
  const totals = $derived(results?.evening ?? []);
  /** After an evening's first round, the total would only repeat that round's points. */
  const showsTotal = $derived(
    !round.calm &&
      placesFor(totals, viewer).listed.length > 0 &&
      totals.some(
        ({ id, points }) => points !== results!.entries.find((entry) => entry.id === id)?.points,
      ),
  );
</script>

<h2>{titleOf(round)}</h2>
{#if phase === 'cancelled'}
  <p role="status">This round was cancelled. Nobody has points from it.</p>
{:else if phase === 'countdown'}
  <p class="dim">{termsText(round)}</p>
  <p class="count neon" role="timer">{Math.ceil((Date.parse(round.opensAt) - room.now) / 1000)}</p>
{:else if isRacing}
  {#if phase === 'checking' || !round.calm}
    <p class="clock" role="timer">
      {phase === 'open'
        ? clockText(Date.parse(round.closesAt) - room.now)
        : 'Checking the results…'}
    </p>
  {/if}
{:else}
  {#if results && hasResults && round.calm}
    <ClassBar {round} rows={results.entries} />
    <p>Everybody who took part gets one point.</p>
  {:else if results && (hasResults || check.current)}
    <Podium {results} {viewer} />
  {/if}
  {#if projected && hasResults}<p class="dim">{finishedText(rows)}</p>{/if}
  {#if isCutOff}
    <p class="dim" role="status">The latest results will be shown when the connection is back.</p>
  {:else if late > 0}
    <p class="dim" role="status">Results still on their way: {late}</p>
  {:else if !hasResults && !check.current}
    <p class="dim" role="status">Checking the results…</p>
  {/if}
{/if}
{#if hasMissed && !projected && (phase === 'checking' || phase === 'over')}
  <p role="status">{closedText(round)}</p>
{/if}
{@render children?.()}
{#if isRacing}
  <Race {round} {rows} {viewer} />
{:else if phase === 'over' && results}
  {#if !projected && results.entries.length > 0}
    <RoundRanking {room} label="This round" {results} />
  {/if}
  {#if showsTotal}
    <h3>Running total</h3>
    <Ranking
      label="Running total"
      entries={projected && viewer.seesAll ? totals.slice(0, LEADERS) : totals}
      {viewer}
    />
  {/if}
{/if}

<style>
  .count {
    font: 5em/1.3 var(--display);
  }

  .clock {
    font: 1.1em/1.4 var(--display);
  }
</style>
