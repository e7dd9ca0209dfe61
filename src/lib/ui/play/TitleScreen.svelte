<script lang="ts">
  import { withLaterWords } from '../../../locales/main.loader';
  import { aliasOf, roster, setAlias } from '../../client/player/players.svelte';
  import type { Session } from '../../client/play/session.svelte';
  import { hasDaily, type About } from '../../kit/about';
  import Dialog from '../widgets/Dialog.svelte';
  import NotLoaded from '../widgets/NotLoaded.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import { takeFocus } from './focus';
  import KeyLegend from './KeyLegend.svelte';
  import Overlay from '../layout/Overlay.svelte';

  const { about, session }: { about: About; session: Session } = $props();
  let explaining = $state(false);
  let practising = $state(false);
  const stopChoosing = (): void => void (practising = false);
</script>

<Overlay>
  <h2 class="neon">{about.title}</h2>
  <p>{about.tagline}</p>
  <div class="stack" {@attach (form) => takeFocus(form.querySelector('.primary') ?? form)}>
    {#if session.game.Start}
      <session.game.Start
        play={(options) => session.play({ mode: 'ranked', options })}
        practise={(options) => session.play({ mode: 'practice', options })}
        alias={aliasOf(roster.currentKey)}
        setAlias={(typed) => setAlias(roster.currentKey, typed)}
      />
    {:else}
      <button class="button primary" onclick={() => session.play({ mode: 'ranked' })}>Play</button>
    {/if}
  </div>
  <KeyLegend game={session.game} {session} />
  <div class="row pairs">
    {#if hasDaily(about)}
      <button class="button" onclick={() => session.showTitle({ mode: 'daily' })}>
        Daily run
      </button>
    {/if}
    {#if session.game.loadPractice}
      <button class="button" onclick={() => (practising = true)}>Practice</button>
    {/if}
    <button class="button" onclick={() => (explaining = true)}>How to play</button>
    <a class="button" href="/settings">Settings</a>
    <a class="button" href="/credits">Credits</a>
  </div>
  <PlayerSwitch />
</Overlay>

{#if practising}
  {#await withLaterWords(() => import('../practice/PracticeDialog.svelte')) then { default: PracticeDialog }}
    <PracticeDialog {session} onclose={stopChoosing} />
  {:catch}
    <NotLoaded onclose={stopChoosing} />
  {/await}
{/if}

{#if explaining}
  <Dialog title="How to play" onclose={() => (explaining = false)}>
    {#each session.game.howToPlay as sentence (sentence)}<p>{sentence}</p>{/each}
    <KeyLegend game={session.game} {session} />
    <button class="button" onclick={() => (explaining = false)}>Close</button>
  </Dialog>
{/if}

<style>
  .pairs > * {
    flex: 1 0 40%;
    padding: 0 0.3rem;
  }
</style>
