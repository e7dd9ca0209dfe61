<script lang="ts">
  import Icon from './Icon.svelte';

  const { muted, onchange }: { muted: boolean; onchange(muted: boolean): void } = $props();
</script>

<button class="button" aria-label="Mute" aria-pressed={muted} onclick={() => onchange(!muted)}>
  <Icon name={muted ? 'muted' : 'sound'} />
</button>
