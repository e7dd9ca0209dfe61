<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { playEffect } from '../../client/audio/tones';
  import type { Session } from '../../client/play/session.svelte';
  import { backUpPlayers } from '../../client/player/backup';
  import { offerPracticeScore } from '../../client/player/bests.svelte';
  import { rename, renameLater, shouldOfferCode } from '../../client/player/editing';
  import { findPlayer } from '../../client/player/players.svelte';
  import { downloadReplay } from '../../client/replay/download';
  import { isContest, RANKED } from '../../client/run/request';
  import { replayOf } from '../../client/run/run';
  import { isSettled, markSeen, uploadStatusOf } from '../../client/server/outbox.svelte';
  import { scoredText, scoreText, type About } from '../../kit/about';
  import { jingle } from '../../kit/sound';
  import Overlay from '../layout/Overlay.svelte';
  import { takeFocus } from '../play/focus';
  import { MODES } from '../play/modes';
  import NameForm from '../player/NameForm.svelte';
  import ReviewButton from '../review/ReviewButton.svelte';
  import ShareButton from '../widgets/ShareButton.svelte';
  import { verdictMessage } from './verdict-message';

  /** How long the ending is shown first, and how long the presses must stop before buttons work. */
  const WAIT_MS = 900;

  const {
    about,
    session,
    playerSwitch,
  }: { about: About; session: Session; playerSwitch: Snippet } = $props();
  const { run } = untrack(() => session.match!);
  const mode = MODES[run.request.mode];
  const inContest = isContest(run.request);

  let shown = $state(false);
  let ready = $state(false);
  let keysQuiet = $state(false);
  let offersCode = $state(false);
  let typedName = $state('');
  let nameForm: NameForm | undefined = $state();
  let again: HTMLElement | undefined = $state();
  let practiceAward: string | undefined = $state();

  const upload = $derived(uploadStatusOf(run));
  /** Only its referee knows how a secret run ended. */
  const scoreKnown = $derived(run.kind === 'local' || upload.state === 'judged');
  const points = $derived(session.presenter.score);
  const epilogue = $derived(session.game.epilogue?.(session.presenter.view));
  const score = $derived(epilogue?.score ?? scoreText(about, points));
  const rival = $derived(session.rival);
  const target = $derived(rival?.run.replay.score ?? 0);
  const title = $derived.by(() => {
    if (!scoreKnown) return 'Run ended';
    if (!rival) return epilogue?.title ?? 'Game over';
    return points === target ? 'A draw' : points > target ? 'You won!' : 'You lost';
  });
  const message = $derived({ award: practiceAward, ...verdictMessage(upload, run) });
  const award = $derived(shown ? message.award : undefined);
  const unnamed = $derived(findPlayer(run.playerKey)?.name === '');
  const hasUnsavedName = $derived(unnamed && typedName.trim() !== '');

  /** The field never takes the focus by itself, so a name in it was meant, saved or not. */
  function keepName(): void {
    if (hasUnsavedName) renameLater(run.playerKey, typedName);
  }

  onMount(() => {
    if (!run.refereed && offerPracticeScore(run)) practiceAward = 'Your best here!';
    if (run.refereed) void backUpPlayers();
    const showing = setTimeout(() => (shown = true), WAIT_MS);
    return () => {
      clearTimeout(showing);
      keepName();
    };
  });

  /** Calls back once none of these events has come for a while. Returns a function that stops it. */
  function whenQuiet(types: string[], callback: () => void): () => void {
    let timer = setTimeout(callback, WAIT_MS);
    function restart(): void {
      clearTimeout(timer);
      timer = setTimeout(callback, WAIT_MS);
    }
    const listeners = types.map((type) => on(window, type, restart, { capture: true }));
    return () => {
      clearTimeout(timer);
      for (const remove of listeners) remove();
    };
  }

  // A player who is still firing must press neither what appears under their finger, nor the focus.
  $effect(() => (ready ? undefined : whenQuiet(['pointerdown'], () => (ready = true))));
  $effect(() =>
    keysQuiet ? undefined : whenQuiet(['keydown', 'padinput'], () => (keysQuiet = true)),
  );
  $effect(() => {
    const chosen = document.activeElement?.closest('.overlay, dialog');
    if (ready && keysQuiet && again && !chosen) takeFocus(again);
  });

  $effect(() => {
    if (award) playEffect(jingle('square', 'C5 E5 G5 C6 G5 C6', 0.09, 0.15));
  });

  $effect(() => {
    if (!shown || !isSettled(upload)) return;
    const ranked = upload.state === 'judged' && upload.verdict.status === 'ranked';
    untrack(() => {
      markSeen(run);
      offersCode ||= ranked && shouldOfferCode(run.playerKey);
    });
  });
</script>

<svelte:window onpagehide={keepName} />

<p class="unseen" role="status">
  {#if shown}
    {title}. {epilogue?.detail} {scoreKnown ? `Score ${score}.` : ''} {award} {message.text}
  {/if}
</p>

{#if shown}
  <Overlay>
    <h2 class="neon">{title}</h2>
    {#if epilogue?.detail}<p>{epilogue.detail}</p>{/if}
    {#if scoreKnown}<p class="score">{score}</p>{/if}
    {#if rival}<p><bdi translate="no">{rival.name}</bdi> {scoredText(about, target)}.</p>{/if}
    <div class="verdict">
      {#if award}<p class="award">{award}</p>{/if}
      <p>{message.text}</p>
      {#if upload.state === 'judged'}
        <small class="dim">The server played your inputs again, and they earn this score.</small>
      {/if}
    </div>
    <div class="stack" inert={!ready}>
      {#if unnamed}
        <NameForm
          label="Your name"
          action="Save"
          bind:name={typedName}
          bind:this={nameForm}
          save={(name) => rename(run.playerKey, name)}
          onsaved={() => again && takeFocus(again)}
        />
      {/if}
      <button
        class="button primary"
        onclick={() => session.play(inContest ? RANKED : run.request)}
        bind:this={again}
      >
        {inContest ? 'Play ranked' : 'Play again'}
      </button>
      <div class="row">
        {#if upload.state === 'judged'}
          <ShareButton
            url={upload.verdict.url}
            text="{points > 0
              ? `I scored ${score} in`
              : 'My try at'} {about.title}. Can you beat it?"
            label={mode.shareLabel}
            prepare={async () => hasUnsavedName && nameForm?.submit()}
          />
        {:else if isSettled(upload) && run.kind === 'local'}
          <button class="button" onclick={() => downloadReplay(replayOf(run))}>Download</button>
        {/if}
        {#if run.kind === 'local' || upload.state === 'judged'}<ReviewButton
            {about}
            {session}
          />{/if}
        {#if mode.retry}
          <button class="button" onclick={() => session.play()}>Try again</button>
        {/if}
        {#if inContest ? !mode.retry : session.game.Start || run.request.mode === 'practice'}
          <button class="button" onclick={() => session.showTitle()}>Menu</button>
        {/if}
        <a class="button" href="/">Back</a>
      </div>
      {#if offersCode}
        <p class="dim">Browsers forget. <a href="/me#recovery">Keep your recovery code</a>.</p>
      {/if}
      {@render playerSwitch()}
    </div>
  </Overlay>
{/if}

<style>
  .score {
    color: var(--glow);
    font: clamp(1.75rem, 9vmin, 2.5rem) / 1.2 var(--display);
  }

  .award {
    margin-bottom: 0.4rem;
    color: var(--accent);
    font: 1rem/1.4 var(--display);
    animation: cheer 500ms ease-in-out 6 alternate;
  }

  [inert] {
    opacity: 0.4;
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
