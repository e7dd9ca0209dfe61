<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { clubPath, codeText } from '../../protocol/club-code';
  import ShareButton from '../widgets/ShareButton.svelte';
  import QrCode from './QrCode.svelte';

  const { room }: { room: ClubRoom } = $props();
  const url = $derived(location.origin + clubPath(room.code));
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
</script>

<section class="card stack centred">
  <h2>Invite</h2>
  {#if room.club?.open}
    <div class="row">
      <div><QrCode text={url} /></div>
      <div class="stack">
        <code class="code" translate="no">{codeText(room.code)}</code>
        <a href={url}><bdi translate="no">{url}</bdi></a>
        <div class="row">
          <ShareButton
            {url}
            text="Join {room.club.name} on Replay Arcade."
            label="Share the link"
          />
        </div>
      </div>
    </div>
    {#if isLocal}
      <p class="dim">
        This address works on this computer alone. To invite others, open the arcade by its address
        on the network.
      </p>
    {/if}
  {:else}
    <p class="dim">This club is closed to new members.</p>
  {/if}
</section>

<style>
  section > .row {
    gap: 1rem 2rem;
  }

  code {
    font-size: clamp(1.5rem, 9vw, 2.4rem);
  }
</style>
