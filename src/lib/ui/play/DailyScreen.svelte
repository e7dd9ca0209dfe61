<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import { RANKED } from '../../client/run/request';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import { takeFocus } from './focus';
  import KeyLegend from './KeyLegend.svelte';
  import Overlay from '../layout/Overlay.svelte';

  const { session }: { session: Session } = $props();
</script>

<Overlay>
  <h2 class="neon">Daily challenge</h2>
  <p>Everybody gets the same game until midnight UTC. You have one attempt.</p>
  <button class="button primary" onclick={() => session.play()} {@attach takeFocus}>
    Play the daily
  </button>
  <KeyLegend game={session.game} />
  <button class="button" onclick={() => (session.request = RANKED)}>Not now</button>
  <PlayerSwitch />
</Overlay>
