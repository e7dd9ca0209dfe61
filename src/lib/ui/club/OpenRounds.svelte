<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import type { Round } from '../../protocol/club-schemas';
  import HomeworkDate from './HomeworkDate.svelte';
  import NotBegun from './NotBegun.svelte';
  import RoundDialog from './RoundDialog.svelte';
  import { momentText, termsText, titleOf } from './texts';
  import Improvement from './words/Improvement.svelte';

  /** Each takes a request. The older rounds' standings name the same pupils. */
  const ROUNDS_WITH_NAMES = 10;

  interface Props {
    room: ClubRoom;
    /** A host who does not play along. */
    watches: boolean;
    onplay(round: Round): void;
  }
  const { room, watches, onplay }: Props = $props();
  const rounds = $derived(
    (room.club?.rounds ?? []).filter(
      ({ seconds, cancelled, closesAt }) =>
        !seconds && !cancelled && room.now < Date.parse(closesAt),
    ),
  );
  let shown: string | undefined = $state();
  /** The title of the list whose sheet is open. */
  let compared: string | undefined = $state();
</script>

{#if rounds.length > 0}
  <section class="card stack">
    <h2>Open rounds</h2>
    <ul class="lines">
      {#each rounds as round, index (round.id)}
        {const played = $derived(room.played(round.id))}
        <li class="wraps">
          <span>
            <b>{titleOf(round)}</b>
            <small>{termsText(round)}</small>
            <small>Until {momentText(round.closesAt)}</small>
            {#if room.you?.host && index < ROUNDS_WITH_NAMES}<NotBegun {room} id={round.id} />{/if}
            {#if played > 0}<small>You have played {played} of {round.attempts}.</small>{/if}
          </span>
          <span class="row">
            {#if room.you?.host}<HomeworkDate {room} {round} />{/if}
            <button class="button" onclick={() => (shown = round.id)}>
              {round.calm ? 'Results' : 'Standings'}
            </button>
            {#if room.you?.host && round.missedIn && room.club?.lists.some(({ title }) => title === round.words)}
              <button class="button highlighted" onclick={() => (compared = round.words)}>
                Who improved
              </button>
            {/if}
            {#if played < round.attempts}
              <button class={['button', { primary: !watches }]} onclick={() => onplay(round)}>
                Play
              </button>
            {/if}
          </span>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if shown}<RoundDialog {room} id={shown} onclose={() => (shown = undefined)} />{/if}
{#if compared}<Improvement {room} title={compared} onclose={() => (compared = undefined)} />{/if}
