<!-- @component The number of a countdown, with its beep. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { playBeep } from '../../client/audio/tones';

  const { count }: { count: number } = $props();

  $effect(() => {
    if (count > 0) untrack(() => playBeep(440));
  });
</script>

{#key count}<p class="neon" role="timer">{count}</p>{/key}

<style>
  p {
    font: 4rem/1.4 var(--display);
    animation: pop 300ms ease-out;
  }

  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
</style>
