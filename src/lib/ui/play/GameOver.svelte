<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { playEffect } from '../../client/audio/tones';
  import { offerPracticeScore } from '../../client/player/bests.svelte';
  import { findPlayer, rename, shouldOfferCode } from '../../client/player/players.svelte';
  import { downloadReplay } from '../../client/replay/download';
  import { uploadStatusOf } from '../../client/server/outbox.svelte';
  import { isContest, RANKED } from '../../client/run/request';
  import { replayOf } from '../../client/run/run';
  import type { Session } from '../../client/play/session.svelte';
  import { scoreText, type About } from '../../kit/about';
  import { jingle } from '../../kit/sound';
  import NameForm from '../player/NameForm.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import ShareButton from '../widgets/ShareButton.svelte';
  import { takeFocus, takeFocusWhenQuiet } from './focus';
  import { MODES } from './modes';
  import Overlay from '../layout/Overlay.svelte';
  import { verdictMessage } from './verdict-message';

  /** Lets the ending be seen, and the last frantic taps fall on nothing. */
  const GUARD_MS = 900;
  /** A share sheet opens only within a few seconds of the press. */
  const NAME_WAIT_MS = 2000;

  const { about, session }: { about: About; session: Session } = $props();
  const { run } = untrack(() => session.match!);
  const epilogue = untrack(() => session.game.epilogue?.(session.presenter.view));
  const mode = MODES[run.request.mode];
  const inContest = isContest(run.request);
  const rival = $derived(session.rival);
  const target = $derived(rival?.run.replay.score ?? 0);
  // As on every board, the earlier run wins a tie.
  const title = $derived(
    rival ? (run.score > target ? 'You won!' : 'You lost') : (epilogue?.title ?? 'Game over'),
  );

  let guarded = $state(true);
  let offersCode = $state(false);
  let typedName = $state('');
  let again: HTMLElement | undefined = $state();
  const upload = $derived(uploadStatusOf(run));
  let practiceAward: string | undefined = $state();
  const message = $derived({ award: practiceAward, ...verdictMessage(upload, mode) });
  const award = $derived(guarded ? undefined : message.award);
  const score = $derived(epilogue?.score ?? scoreText(about, run.score));
  const unnamed = $derived(findPlayer(run.playerKey)?.name === '');

  async function saveName(): Promise<void> {
    if (!unnamed || !typedName.trim()) return;
    const timeout = new Promise((resolve) => setTimeout(resolve, NAME_WAIT_MS));
    await Promise.race([rename(run.playerKey, typedName), timeout]);
  }

  function submitName(): void {
    void saveName();
    if (again) takeFocus(again);
  }

  onMount(() => {
    if (!run.refereed && offerPracticeScore(run)) practiceAward = 'Your best here!';
    const timer = setTimeout(() => (guarded = false), GUARD_MS);
    return () => {
      clearTimeout(timer);
      // A name that was typed and not saved was still meant.
      void saveName();
    };
  });

  $effect(() => {
    if (award) playEffect(jingle('square', 'C5 E5 G5 C6 G5 C6', 0.09, 0.15));
  });

  $effect(() => {
    if (guarded || upload.state !== 'judged' || upload.verdict.status !== 'ranked') return;
    if (untrack(() => shouldOfferCode(run.playerKey))) offersCode = true;
  });
</script>

<p class="unseen" role="status">
  {guarded
    ? ''
    : `${title}. ${epilogue?.detail ?? ''} Score ${score}. ${award ?? ''} ${message.text}`}
</p>

{#if !guarded}
  <Overlay>
    <h2 class="neon">{title}</h2>
    {#if epilogue?.detail}<p>{epilogue.detail}</p>{/if}
    <p class="score">{score}</p>
    {#if rival}<p><bdi>{rival.name}</bdi> scored {scoreText(about, target)}.</p>{/if}
    <div class="verdict">
      {#if award}<p class="award">{award}</p>{/if}
      <p>{message.text}</p>
    </div>
    <div class="stack" {@attach takeFocusWhenQuiet}>
      {#if unnamed}
        <NameForm label="Your name" action="Save" bind:name={typedName} onsave={submitName} />
      {/if}
      <button
        class="button primary"
        onclick={() => session.play(inContest ? RANKED : run.request)}
        bind:this={again}
      >
        {inContest ? 'Play ranked' : 'Play again'}
      </button>
    </div>
    <div class="row">
      {#if upload.state === 'judged'}
        <ShareButton
          url={upload.verdict.url}
          text="{run.score > 0
            ? `I scored ${score} in`
            : 'My try at'} {about.title}. Can you beat it?"
          label={mode.shareLabel}
          prepare={saveName}
        />
        {#if mode.watchable}<a class="button" href="/r/{run.id}#watch">Watch</a>{/if}
      {:else if (upload.state === 'practice' || upload.state === 'refused') && run.kind === 'local'}
        <button class="button" onclick={() => downloadReplay(replayOf(run))}>Download</button>
      {/if}
      {#if mode.retry}
        <button class="button" onclick={() => session.play()}>Try again</button>
      {/if}
      {#if inContest ? !mode.retry : session.game.Start}
        <button class="button" onclick={() => (session.phase = 'title')}>Menu</button>
      {/if}
      <a class="button" href="/">Back</a>
    </div>
    {#if offersCode}
      <p class="dim">Browsers forget. <a href="/me#recovery">Keep your recovery code</a>.</p>
    {/if}
    <PlayerSwitch />
  </Overlay>
{/if}

<style>
  .score {
    color: var(--glow);
    font: clamp(1.75rem, 9vw, 2.5rem) / 1.2 var(--display);
  }

  .award {
    margin-bottom: 0.4rem;
    color: var(--accent);
    font: 1rem/1.4 var(--display);
    animation: cheer 500ms ease-in-out 6 alternate;
  }

  .row {
    gap: 0.4rem;
  }

  .row > :global(.button) {
    flex: auto;
    padding: 0 0.4rem;
  }

  @keyframes cheer {
    to {
      scale: 1.12;
    }
  }
</style>
