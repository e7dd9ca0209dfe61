<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { backUpPlayers } from '../../client/player/backup';
  import { markActive } from '../../client/player/players.svelte';
  import { route, send } from '../../client/server/api';
  import { MAX_MEMBER_NAME_GRAPHEMES } from '../../protocol/club-limits';
  import { takeFocus } from '../play/focus';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';

  const { room }: { room: ClubRoom } = $props();
  const joining = new Action({ forbidden: 'This club is closed to new members.' });
  const linkedSeat = new URLSearchParams(location.hash.slice(1)).get('seat');
  let returning = $state(!!linkedSeat);
  let seat = $state(linkedSeat ?? '');
  let name = $state('');

  async function join(): Promise<void> {
    markActive(room.key);
    const body = returning ? { seat } : { name };
    await send(route('POST /clubs/{code}/members', { ...room.asker, body }));
    void backUpPlayers();
    await room.refresh();
  }

  function switchForm(): void {
    returning = !returning;
    joining.problem = '';
  }
</script>

<section class="card stack centred">
  {#if room.hasLeft}<p role="alert">You are no longer in this club.</p>{/if}
  {#if returning}
    <form class="stack" onsubmit={joining.submits(join)}>
      <p class="dim">
        Your host can make you a seat code. It brings back your name and your points.
      </p>
      <label class="labelled">
        Seat code
        <input
          required
          maxlength="200"
          autocomplete="off"
          autocapitalize="characters"
          bind:value={seat}
        />
      </label>
      <button class="button primary" aria-disabled={joining.busy}>Take my seat</button>
    </form>
  {:else if room.face?.open}
    <form class="stack" onsubmit={joining.submits(join)}>
      <label class="labelled">
        Your name
        <input
          required
          maxlength={MAX_MEMBER_NAME_GRAPHEMES}
          autocomplete="off"
          bind:value={name}
          {@attach takeFocus}
        />
      </label>
      <p class="dim">Only the members of this club will see it.</p>
      <button class="button primary" aria-disabled={joining.busy}>Join</button>
    </form>
  {:else}
    <p>This club is closed to new members.</p>
    <p><button class="button" onclick={() => room.refresh()}>Check again</button></p>
  {/if}
  <Problem text={joining.problem} />
  <p>
    <button class="link" onclick={switchForm}>
      {returning ? 'I am new here' : 'I was in this club before'}
    </button>
  </p>
</section>
<div class="centred"><PlayerSwitch /></div>
