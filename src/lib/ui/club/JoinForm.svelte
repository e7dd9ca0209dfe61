<!-- @component A stranger's way into a club: by a name, or by the code of a seat. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { ownKey } from '../../client/club/seat-card';
  import { backUpPlayers } from '../../client/player/backup';
  import { findPlayer, markActive, roster, switchPlayer } from '../../client/player/players.svelte';
  import { route, send } from '../../client/server/api';
  import { MAX_MEMBER_NAME_GRAPHEMES } from '../../protocol/club-limits';
  import { takeFocus } from '../play/focus';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';
  import SeatForm from './seats/SeatForm.svelte';
  import TextField from './TextField.svelte';

  const { room }: { room: ClubRoom } = $props();
  const joining = new Action({ forbidden: 'This club is closed to new members.' });
  const hadCard = untrack(() => findPlayer(room.key)?.guest?.club === room.code);
  let returning = $state(hadCard);
  let name = $state('');
  let isEntering = $state(false);

  async function join(): Promise<void> {
    const key = ownKey();
    markActive(key);
    await send(route('POST /clubs/{code}/members', { ...room.asker, key, body: { name } }));
    switchPlayer(key);
    markActive(key);
    void backUpPlayers();
    await enter();
  }

  async function enter(): Promise<void> {
    // Another player gets a room of their own.
    if (room.key !== roster.currentKey) return;
    isEntering = true;
    await room.refresh();
    isEntering = false;
  }

  function switchForm(): void {
    returning = !returning;
    joining.problem = '';
  }
</script>

<section class="card stack centred">
  {#if hadCard}
    <p role="alert">Your seat is no longer on this device. Use your card again to go on here.</p>
  {:else if room.hasLeft}
    <p role="alert">You are no longer in this club.</p>
  {/if}
  {#if isEntering}
    <p role="status">Loading…</p>
  {:else if returning}
    <SeatForm club={room.code} onseated={enter} />
  {:else if room.face?.open}
    <form class="stack" onsubmit={joining.submits(join)}>
      <div class="labelled">
        <TextField
          label="Your name"
          maxlength={MAX_MEMBER_NAME_GRAPHEMES}
          bind:value={name}
          {@attach takeFocus}
        />
      </div>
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
      {returning ? 'I am new here' : 'I have a card or a seat code'}
    </button>
  </p>
</section>
<div class="centred"><PlayerSwitch /></div>
