<!-- @component Says what a daily or a challenge is, before it starts. -->
<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import { challengeOf } from '../../client/run/request';
  import type { About } from '../../kit/about';
  import Overlay from '../layout/Overlay.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import ChallengeInvitation from './ChallengeInvitation.svelte';
  import DailyInvitation from './DailyInvitation.svelte';
  import NoChallenge from './NoChallenge.svelte';

  const { about, session }: { about: About; session: Session } = $props();
  const challenge = $derived(challengeOf(session.request));
</script>

<Overlay>
  {#if !challenge}
    <DailyInvitation {about} {session} />
  {:else if session.rival}
    <ChallengeInvitation {about} {session} {challenge} rival={session.rival} />
  {:else}
    <NoChallenge {about} {session} {challenge} />
  {/if}
  <PlayerSwitch />
</Overlay>
