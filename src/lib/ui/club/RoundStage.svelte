<!-- @component The stage for a member's runs in one round. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { loadRoundGame } from '../../client/club/games';
  import { phaseOf } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { RoundController, type RoundEvents } from '../../client/club/round-controller.svelte';
  import { findGame } from '../../games/catalog';
  import { aboutRun } from '../../kit/about';
  import { placesFor } from '../../protocol/club-places';
  import type { Round } from '../../protocol/club-schemas';
  import type { ErrorCode } from '../../protocol/errors';
  import type { HudStat } from '../game/stats';
  import Head from '../layout/Head.svelte';
  import Overlay from '../layout/Overlay.svelte';
  import Count from '../play/Count.svelte';
  import { takeFocus } from '../play/focus';
  import KeyLegend from '../play/KeyLegend.svelte';
  import Stage from '../play/Stage.svelte';
  import { clubErrorText } from './action.svelte';
  import { closedText } from './closed-text';
  import Neighbours from './Neighbours.svelte';
  import Race from './Race.svelte';
  import RunOver from './RunOver.svelte';
  import { momentText, termsText } from './texts';

  interface Props extends RoundEvents {
    room: ClubRoom;
    /** The round as it was first heard of. Key this component by it. */
    first: Round;
  }
  const { room, first, onbusy, onleave }: Props = $props();
  const about = untrack(() => aboutRun(findGame(first.game)!.about, !!first.wordCount));
  const { viewer } = $derived(room);

  const load = async (): Promise<RoundController> =>
    new RoundController(room, await loadRoundGame(first), first, { onbusy, onleave });

  const explain = (code: ErrorCode): string =>
    code === 'closed' ? closedText(room.round(first.id) ?? first) : clubErrorText(code);

  function target({ round, rows, playedBefore }: RoundController): HudStat | undefined {
    if (round.attempts > 1) {
      const value = `${playedBefore + 1}/${round.attempts}`;
      return { label: round.list ? 'Word' : 'Attempt', value };
    }
    if (round.calm || !round.seconds) return undefined;
    const place = placesFor(rows, viewer).own?.rank;
    return place
      ? { label: 'Place', value: `${place}/${rows.length}` }
      : { label: 'Players', value: `${rows.length}` };
  }
</script>

<Head title={about.title} />

<Stage {about} {load} {target} {explain}>
  {#snippet banner({ round, rows, leftMs })}
    {#if round.seconds && phaseOf(round, room.now) !== 'countdown'}
      <Neighbours {round} {rows} {viewer} {leftMs} unreachable={room.unreachable} />
    {/if}
  {/snippet}

  {#snippet title(controller)}
    {const { round, session, secondsToOpen } = $derived(controller)}
    <Overlay>
      <h2 class="neon">{about.title}</h2>
      {#if termsText(round)}<p class="dim">{termsText(round)}</p>{/if}
      {#if round.seconds}
        <Count count={secondsToOpen} />
        <KeyLegend game={session.game} />
      {:else}
        <p>This round is open until {momentText(round.closesAt)}.</p>
        {#if round.attempts === 1}<p>You have one attempt.</p>{/if}
        <button class="button primary" onclick={() => controller.begin()} {@attach takeFocus}>
          Play
        </button>
        <KeyLegend game={session.game} />
        <button class="button" onclick={() => controller.leave()}>Back to the club</button>
      {/if}
    </Overlay>
  {/snippet}

  {#snippet gameOver(controller)}<RunOver {room} {controller} />{/snippet}

  {#snippet board({ round, rows })}
    {#if !round.calm}<h2>Standings</h2>{/if}
    <Race {round} {rows} {viewer} />
  {/snippet}
</Stage>
