<script lang="ts">
  import type { PadProps } from '../../kit/game';
  import LetterKeys from '../../kit/LetterKeys.svelte';

  const { hands, alphabet }: PadProps = $props();
</script>

<LetterKeys {alphabet} ontype={(letter) => hands.type(letter)} />
