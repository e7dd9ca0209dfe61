<script lang="ts">
  import { onMount } from 'svelte';
  import { playEffect } from '../../client/audio/tones';
  import type { Session } from '../../client/play/session.svelte';
  import { COUNTDOWN_MS } from '../../engine/time';
  import KeyLegend from './KeyLegend.svelte';
  import Overlay from '../layout/Overlay.svelte';

  const COUNT_MS = COUNTDOWN_MS / 3;
  const { session }: { session: Session } = $props();
  let count = $state(3);

  const beep = (hz: number): void =>
    playEffect([{ wave: 'square', hz, seconds: 0.15, gain: 0.15 }]);

  onMount(() => {
    beep(440);
    let isShown = true;
    const timer = setInterval(() => {
      if (--count > 0) return beep(440);
      clearInterval(timer);
      session.whenReady(() => {
        if (!isShown) return;
        beep(880);
        session.startPlaying();
      });
    }, COUNT_MS);
    return () => {
      isShown = false;
      clearInterval(timer);
    };
  });
</script>

<Overlay>
  {#if count > 0}
    {#key count}<p class="count neon" role="timer">{count}</p>{/key}
  {:else}
    <p role="status">Getting ready…</p>
  {/if}
  <KeyLegend game={session.game} {session} />
</Overlay>

<style>
  .count {
    font: 4rem/1.4 var(--display);
    animation: pop 300ms ease-out;
  }

  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
</style>
