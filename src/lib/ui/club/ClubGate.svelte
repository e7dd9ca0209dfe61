<!-- @component Opens the club that the address names. Its children are for members alone. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { page } from '$app/state';
  import { ClubRoom } from '../../client/club/room.svelte';
  import { keepScreenAwake } from '../../client/device/wake-lock';
  import { roster } from '../../client/player/players.svelte';
  import type { Speaker } from '../../languages/speaker';
  import { cleanCode, clubPath } from '../../protocol/club-code';
  import Page from '../layout/Page.svelte';
  import './club.css';
  import JoinForm from './JoinForm.svelte';
  import OwnClubs from './OwnClubs.svelte';

  const { children }: { children: Snippet<[ClubRoom]> } = $props();
  const { say } = $derived(page.data.speaker as Speaker);
  const linked = $derived(cleanCode(page.params.code ?? ''));
  const linkedSeat = $derived(new URLSearchParams(page.url.hash.slice(1)).get('seat'));
  let room: ClubRoom | undefined = $state.raw();

  $effect(() => {
    const [code, key] = [linked, roster.currentKey];
    const opened = untrack(() => new ClubRoom(code || '-', key));
    room = opened;
    return () => opened.close();
  });

  // A round begins by itself, so nobody touches a page that waits for one.
  const isMember = $derived(!!room?.you);
  $effect(() => (isMember ? keepScreenAwake() : undefined));

  // A host's address bar follows a change of code, since they may share it from there.
  $effect(() => {
    if (!room?.club) return;
    const path = location.pathname.replace(/^\/c\/[^/]+/, clubPath(room.code));
    if (path !== location.pathname)
      replaceState(
        path + location.hash,
        untrack(() => page.state),
      );
  });
</script>

<svelte:head><meta name="robots" content="noindex" /></svelte:head>
<svelte:window
  ononline={() => room?.reconnect()}
  onpointerdown={() => room?.wake()}
  onkeydown={() => room?.wake()}
/>

<div class="club">
  {#if room?.you && linkedSeat === null}
    {#key room}{@render children(room)}{/key}
  {:else}
    <Page
      title={room?.face?.name ?? say('Club')}
      description={say('You are invited to play in a club. No account is needed.')}
    >
      {#if room?.face && (room.you || !room.club)}
        {#key linkedSeat}<JoinForm {room} {linkedSeat} />{/key}
      {:else if room?.refusal}
        <p role="alert">
          {#if room.hasLeft}
            This club has been deleted, or you are no longer in it.
          {:else}
            No club has this code. Its host may have changed it.
          {/if}
        </p>
        <OwnClubs />
        <p><a class="button" href="/clubs">Try another code</a></p>
      {:else}
        <p role="status">
          {room?.unreachable ? 'The club cannot be reached just now. Trying again…' : 'Loading…'}
        </p>
        <noscript>A club needs JavaScript.</noscript>
      {/if}
    </Page>
  {/if}
</div>
