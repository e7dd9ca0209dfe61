<!-- @component Loads a game, and shows its field, its controls and its troubles: solo, or in a round. -->
<script lang="ts" generics="Controller extends StageController">
  import { untrack, type Snippet } from 'svelte';
  import { isMuted, setMuted } from '../../client/device/settings.svelte';
  import type { StageController } from '../../client/play/stage-controller.svelte';
  import { startingPointOf } from '../../client/run/request';
  import type { About } from '../../kit/about';
  import type { ErrorCode } from '../../protocol/errors';
  import Backdrop from '../game/Backdrop.svelte';
  import GameLoader from '../game/GameLoader.svelte';
  import type { HudStat } from '../game/stats';
  import GameLayout from '../layout/GameLayout.svelte';
  import Icon from '../widgets/Icon.svelte';
  import MuteButton from '../widgets/MuteButton.svelte';
  import Field from './Field.svelte';
  import InputListeners from './InputListeners.svelte';
  import Notice from './Notice.svelte';
  import RunGuard from './RunGuard.svelte';

  interface Props {
    about: About;
    /** Downloads the game, and makes its controller. */
    load(): Promise<Controller>;
    /** The last figure above the field, such as the score to beat. */
    target(controller: Controller): HudStat | undefined;
    /** Words the reason why a run could not start. */
    explain(code: ErrorCode): string;
    buttons?: Snippet<[Controller]>;
    /** Stands above the field. */
    banner?: Snippet<[Controller]>;
    title: Snippet<[Controller]>;
    gameOver: Snippet<[Controller]>;
    board: Snippet<[Controller]>;
  }
  const { about, load, target, explain, buttons, banner, title, gameOver, board }: Props = $props();
</script>

<GameLoader {about} {load}>
  {#snippet children(controller)}
    {const session = $derived(controller.session)}
    <InputListeners {session} onrestart={() => controller.restart?.()} />

    <GameLayout title={about.title}>
      {#snippet tools()}
        {#if session.underWay && session.match?.pausable && !controller.isLive}
          <button
            class="button"
            disabled={session.phase === 'paused'}
            onclick={() => session.pause()}
          >
            <Icon name="pause" /><span class="wide-only">Pause</span>
          </button>
        {/if}
        {#if session.underWay && startingPointOf(session.request)}
          <button
            class="button retry"
            aria-label="Retry from that moment"
            onclick={() => controller.restart?.()}
          >
            <Icon name="again" />
          </button>
        {/if}
        <RunGuard {about} {session} />
        {@render buttons?.(controller)}
        <MuteButton muted={isMuted()} onchange={setMuted} />
      {/snippet}

      <div class="stage" {@attach () => untrack(() => controller.start())}>
        {@render banner?.(controller)}
        <div class="screens">
          <!-- Anything but play covers the field, so that a pause gives no time to think. -->
          {#if session.phase === 'playing' || session.phase === 'over'}
            {#key session.match}<Field {about} {session} target={target(controller)} />{/key}
          {:else}
            <Backdrop game={session.game} />
          {/if}
          {#if session.phase === 'title'}
            {@render title(controller)}
          {:else if session.phase === 'over'}
            {#key session.match}{@render gameOver(controller)}{/key}
          {:else if session.phase !== 'playing'}
            {#key session.phase === 'countdown'}<Notice {controller} {explain} />{/key}
          {/if}
        </div>
      </div>

      {#snippet aside()}
        {@render board(controller)}
        <h2>The rules</h2>
        {#each session.game.howToPlay as sentence (sentence)}<p class="dim small">
            {sentence}
          </p>{/each}
      {/snippet}
    </GameLayout>
  {/snippet}
</GameLoader>

<style>
  .stage {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .screens {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  /* Screen readers still read it. */
  @media (max-width: 24rem) {
    .wide-only {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  /* A phone's bar has no room for one more button. Its last, the speaker, is in the settings too. */
  @media (max-width: 30rem), (max-height: 24rem) {
    .retry ~ :global(.button:last-child) {
      display: none;
    }
  }
</style>
