<script lang="ts">
  import { downloadReplay } from '../../client/replay/download';
  import type { Playback } from '../../client/replay/playback.svelte';
  import Icon from '../widgets/Icon.svelte';
  import MuteButton from '../widgets/MuteButton.svelte';

  const { playback }: { playback: Playback } = $props();
</script>

<button class="button" aria-label="Download" onclick={() => downloadReplay(playback.replay)}>
  <Icon name="download" />
</button>
<MuteButton muted={playback.muted} onchange={(muted) => (playback.muted = muted)} />
