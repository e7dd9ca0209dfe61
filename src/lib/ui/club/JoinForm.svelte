<!-- @component The way into a club: by a name, or by a seat code, which a member can use too. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { backUpPlayers } from '../../client/player/backup';
  import { markActive } from '../../client/player/players.svelte';
  import { route, send } from '../../client/server/api';
  import { MAX_MEMBER_NAME_GRAPHEMES } from '../../protocol/club-limits';
  import { takeFocus } from '../play/focus';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';
  import TextField from './TextField.svelte';

  const { room, linkedSeat }: { room: ClubRoom; linkedSeat: string | null } = $props();
  const joining = new Action({ forbidden: 'This club is closed to new members.' });
  let returning = $state(untrack(() => linkedSeat !== null));
  let seat = $state(untrack(() => linkedSeat ?? ''));
  let name = $state('');
  let isEntering = $state(false);

  async function join(): Promise<void> {
    markActive(room.key);
    const body = returning ? { seat, replace: !!room.you } : { name };
    await send(route('POST /clubs/{code}/members', { ...room.asker, body }));
    void backUpPlayers();
    isEntering = true;
    await room.refresh();
    await dropSeatLink();
    isEntering = false;
  }

  async function dropSeatLink(): Promise<void> {
    if (location.hash.startsWith('#seat=')) await goto(location.pathname, { replaceState: true });
  }

  function switchForm(): void {
    returning = !returning;
    joining.problem = '';
  }
</script>

<section class="card stack centred">
  {#if room.hasLeft}<p role="alert">You are no longer in this club.</p>{/if}
  {#if isEntering}
    <p role="status">Loading…</p>
  {:else if room.you?.host}
    <p role="alert">You are a host here. A seat link is for the member's own device.</p>
  {:else if returning || room.you}
    <form class="stack" onsubmit={joining.submits(join)}>
      {#if room.you}
        <p role="alert">
          You are already in this club as <bdi translate="no">{room.you.name}</bdi>. If you take
          another seat, that name and its results are deleted.
        </p>
      {:else}
        <p class="dim">
          Your host can make you a seat code. It brings back your name and your points.
        </p>
      {/if}
      <div class="labelled">
        <TextField
          label="Seat code"
          maxlength={200}
          autocapitalize="characters"
          bind:value={seat}
        />
      </div>
      <button class="button primary" aria-disabled={joining.busy}>Take my seat</button>
    </form>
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
    {#if room.you}
      <button class="link" onclick={dropSeatLink}>Back to the club</button>
    {:else}
      <button class="link" onclick={switchForm}>
        {returning ? 'I am new here' : 'I was in this club before'}
      </button>
    {/if}
  </p>
</section>
<div class="centred"><PlayerSwitch /></div>
