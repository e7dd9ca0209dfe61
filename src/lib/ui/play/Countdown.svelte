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
    const timer = setInterval(() => {
      beep(count > 1 ? 440 : 880);
      if (count > 1) count--;
      else session.startPlaying();
    }, COUNT_MS);
    return () => clearInterval(timer);
  });
</script>

<Overlay>
  {#key count}<p class="count neon" role="timer">{count}</p>{/key}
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
