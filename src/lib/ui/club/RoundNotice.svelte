<!-- @component The screens shown in place of play in a round: before it, in a pause, and on an error. -->
<script lang="ts">
  import { playEffect } from '../../client/audio/tones';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import type { RoundController } from '../../client/club/round-controller.svelte';
  import Overlay from '../layout/Overlay.svelte';
  import { takeFocus } from '../play/focus';
  import KeyLegend from '../play/KeyLegend.svelte';
  import { clubErrorText } from './action.svelte';
  import { closedText } from './closed-text';
  import { momentText, termsText, titleOf } from './texts';

  const FINAL = ['already_played', 'forbidden', 'not_found'];

  interface Props {
    room: ClubRoom;
    controller: RoundController;
    onleave(): void;
  }
  const { room, controller, onleave }: Props = $props();
  const { round, session } = $derived(controller);
  const onbegin = (): void => controller.begin();
  const count = $derived(Math.max(0, Math.ceil((Date.parse(round.opensAt) - room.now) / 1000)));

  $effect(() => {
    if (count > 0) playEffect([{ wave: 'square', hz: 440, seconds: 0.15, gain: 0.15 }]);
  });
</script>

{#snippet primary(label: string, onclick: () => void)}
  <button class="button primary" {onclick} {@attach takeFocus}>{label}</button>
{/snippet}

{#snippet back()}<button class="button" onclick={onleave}>Back to the club</button>{/snippet}

<Overlay>
  {#if session.phase === 'title'}
    <h2 class="neon">{titleOf(round)}</h2>
    {#if termsText(round)}<p class="dim">{termsText(round)}</p>{/if}
    {#if round.seconds}
      <p class="count neon" role="timer">{count}</p>
      <KeyLegend game={session.game} />
    {:else}
      <p>This round is open until {momentText(round.closesAt)}.</p>
      {#if round.attempts === 1}<p>You have one attempt.</p>{/if}
      {@render primary('Play', onbegin)}
      <KeyLegend game={session.game} />
      {@render back()}
    {/if}
  {:else if controller.isStartSlow}
    <p role="status">The server has not answered yet. The game starts as soon as it does.</p>
    {@render back()}
  {:else if session.phase === 'loading'}
    <p role="status">Getting ready…</p>
  {:else if session.phase === 'paused'}
    <h2 class="neon">Paused</h2>
    {#if round.seconds}<p>The round's clock goes on.</p>{/if}
    {@render primary('Resume', () => session.resume())}
    <KeyLegend game={session.game} />
    {#if !round.seconds}{@render back()}{/if}
  {:else if session.phase === 'in_other_tab'}
    <p role="alert">This run is being played in another tab.</p>
    {@render primary('Play it here', () => session.takeOver())}
    {@render back()}
  {:else if session.phase === 'finished_elsewhere'}
    <p role="alert">
      The run that you left here has ended: on another device, or after a long wait.
    </p>
    {@render back()}
  {:else if session.phase === 'stale'}
    <p role="alert">The arcade has been updated. Reload to play.</p>
    {@render primary('Reload', () => location.reload())}
  {:else if session.startError === 'closed'}
    <p role="alert">{closedText(round)}</p>
    {@render back()}
  {:else}
    <p role="alert">{clubErrorText(session.startError)}</p>
    {#if !FINAL.includes(session.startError)}{@render primary('Retry', onbegin)}{/if}
    {@render back()}
  {/if}
</Overlay>

<style>
  .count {
    font: 4rem/1.4 var(--display);
  }
</style>
