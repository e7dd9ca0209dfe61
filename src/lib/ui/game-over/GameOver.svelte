<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { playEffect } from '../../client/audio/tones';
  import type { Session } from '../../client/play/session.svelte';
  import { backUpPlayers } from '../../client/player/backup';
  import { offerPracticeScore } from '../../client/player/bests.svelte';
  import { rename, renameLater, shouldOfferCode } from '../../client/player/editing';
  import { findPlayer } from '../../client/player/players.svelte';
  import { downloadReplay } from '../../client/replay/download';
  import { isContest, RANKED } from '../../client/run/request';
  import { dailyDayOf, replayOf } from '../../client/run/run';
  import { isSettled, markSeen, uploadStatusOf } from '../../client/server/outbox.svelte';
  import type { ServerResource } from '../../client/server/resource.svelte';
  import { hasScore, scoreText, type About } from '../../kit/about';
  import { jingle } from '../../kit/sound';
  import type { Board } from '../../protocol/board-schemas';
  import SealNote from '../boards/SealNote.svelte';
  import Overlay from '../layout/Overlay.svelte';
  import { takeFocus } from '../play/focus';
  import { whyNoSeal } from '../play/seal-text';
  import NameForm from '../player/NameForm.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import { dailyLine } from '../progress/daily-line';
  import DailyOffer from '../progress/DailyOffer.svelte';
  import { RunStanding } from '../progress/run-standing.svelte';
  import Standing from '../progress/Standing.svelte';
  import ReviewButton from '../review/ReviewButton.svelte';
  import ShareButton from '../widgets/ShareButton.svelte';
  import { verdictMessage } from './verdict-message';
  import { whenQuiet } from './when-quiet';

  /** How long the ending is shown first, and how long the presses must stop before buttons work. */
  const WAIT_MS = 900;

  interface Props {
    about: About;
    session: Session;
    allTime: ServerResource<Board>;
  }
  const { about, session, allTime }: Props = $props();
  const { run } = untrack(() => session.match!);
  const standing = untrack(() => new RunStanding(run, allTime));
  const day = dailyDayOf(run);
  /** A challenge can be tried again, unless the first try gave away its secret. */
  const canRetry = run.request.mode === 'challenge' && run.kind === 'local';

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
  /** A second try at a secret beats nobody, and is no score to share. */
  const isRepeat = $derived(standing.verdict?.reason === 'repeat');
  const rival = $derived(isRepeat ? null : session.rival);
  const target = $derived(rival?.run.replay.score ?? 0);
  const title = $derived.by(() => {
    if (!scoreKnown) return 'Run ended';
    if (!rival) return epilogue?.title ?? 'Game over';
    return points === target ? 'A draw' : points > target ? 'You won!' : 'You lost';
  });
  /** A contest leads on to ranked play, unless it has yet to be won and can be tried again. */
  const next = $derived.by(() => {
    if (!isContest(run.request)) return { label: 'Play again', request: run.request };
    if (canRetry && points <= target) return { label: 'Try again', request: run.request };
    return { label: 'Play ranked', request: RANKED };
  });
  const shareText = $derived.by(() => {
    if (day) return dailyLine(about, { id: run.id, day, score: points }, standing.hall.current);
    return points > 0
      ? `I scored ${score} in ${about.title}. Can you beat it?`
      : `My try at ${about.title}. Can you beat it?`;
  });
  const message = $derived({ award: practiceAward, ...verdictMessage(upload, run) });
  const noSeal = $derived(standing.verdict && whyNoSeal(standing.verdict, run, session.game.rules));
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

  // A player who is still firing must press neither what appears under their finger, nor the focus.
  $effect(() => (ready ? undefined : whenQuiet(['pointerdown'], WAIT_MS, () => (ready = true))));
  $effect(() =>
    keysQuiet ? undefined : whenQuiet(['keydown', 'padinput'], WAIT_MS, () => (keysQuiet = true)),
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
      offersCode ||= ranked && !rival && shouldOfferCode(run.playerKey);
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
    {#if scoreKnown}<p class="score glow">{score}</p>{/if}
    {#if rival && hasScore(about, target)}
      <p><bdi translate="no">{rival.name}</bdi> scored {scoreText(about, target)}.</p>
    {:else if rival}
      <p><bdi translate="no">{rival.name}</bdi> did not finish.</p>
    {/if}
    <div class="verdict">
      {#if award}<p class="award">{award}</p>{/if}
      <p>{message.text}</p>
      {#if standing.verdict?.unbroken && !isRepeat}
        <small class="dim"><SealNote /></small>
      {:else if noSeal}
        <small class="dim">{noSeal}</small>
      {:else if standing.verdict && !isRepeat}
        <small class="dim">The server played your inputs again, and they earn this score.</small>
      {/if}
    </div>
    {#if run.refereed && upload.state !== 'refused' && !isRepeat}
      <Standing {about} {run} {standing} score={scoreKnown ? points : undefined} />
    {/if}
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
      <button class="button primary" onclick={() => session.play(next.request)} bind:this={again}>
        {next.label}
      </button>
      <div class="row">
        {#if upload.state === 'judged' && !isRepeat}
          <ShareButton
            url={upload.verdict.url}
            text={shareText}
            copiesText={!!day}
            label={rival ? 'Send back' : undefined}
            prepare={async () => hasUnsavedName && nameForm?.submit()}
          />
        {:else if isSettled(upload) && run.kind === 'local'}
          <button class="button" onclick={() => downloadReplay(replayOf(run))}>Download</button>
        {/if}
        {#if scoreKnown}<ReviewButton {about} {session} />{/if}
      </div>
      {#if offersCode}
        <p class="dim">Browsers forget. <a href="/me#recovery">Keep your recovery code</a>.</p>
      {:else if run.refereed && !rival}
        <DailyOffer hall={standing.hall.current} {session} />
      {/if}
      {#if !rival || findPlayer(run.playerKey)?.refusedName}<PlayerSwitch
          playerKey={run.playerKey}
        />{/if}
    </div>
  </Overlay>
{/if}

<style>
  .score {
    font: clamp(1.75rem, 9vmin, 2.5rem) / 1.2 var(--display);
  }

  .award {
    margin-bottom: 0.4rem;
    color: var(--accent);
    font: 1rem/1.4 var(--display);
    animation: cheer 500ms ease-in-out 6 alternate;
  }

  small {
    display: block;
    font-size: 0.8rem;
  }

  .stack > :global(p) {
    font-size: 0.85rem;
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
