<script lang="ts">
  import { InvitationAddress } from '../../client/club/invitation.svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { clubPath, codeText } from '../../protocol/club-code';
  import ShareButton from '../widgets/ShareButton.svelte';
  import LoopbackWarning from './LoopbackWarning.svelte';
  import QrCode from './QrCode.svelte';

  const { room }: { room: ClubRoom } = $props();
  const address = new InvitationAddress();
  const url = $derived(address.origin && address.origin + clubPath(room.code));
</script>

<section class="card stack centred">
  <h2>Invite</h2>
  {#if !room.club?.open}
    <p class="dim">This club is closed to new members.</p>
  {:else if url}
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
    <LoopbackWarning {url} />
  {/if}
  {#if room.you?.host}
    <p><a class="button" href="{clubPath(room.code)}/seats">Class cards</a></p>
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
