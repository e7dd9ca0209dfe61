<script lang="ts">
  import type { Playback } from '../../client/replay/playback.svelte';
  import { requestFrom } from '../../client/replay/review';
  import type { RunRequest } from '../../client/run/request';
  import { hasWords } from '../../engine/words';
  import { numberText } from '../../languages/numbers';
  import Icon from '../widgets/Icon.svelte';

  const SPEEDS = [0.5, 1, 2, 4, 8];
  const TOGGLE_LABELS = {
    again: 'Watch again',
    pause: 'Pause',
    play: /* @wc-context: a replay */ 'Play',
  };

  const { playback, onplay }: { playback: Playback; onplay?(request: RunRequest): void } = $props();
  const { ticks } = $derived(playback.replay);
  const toggle = $derived(playback.finished ? 'again' : playback.playing ? 'pause' : 'play');
  const { timeline } = $derived(playback);

  /** Arrow keys jump five seconds. By default they would move one tick, as the step buttons do. */
  function jump(event: KeyboardEvent): void {
    const seconds = { ArrowLeft: -5, ArrowRight: 5 }[event.key];
    if (!seconds) return;
    event.preventDefault();
    playback.seek(playback.tick + seconds * playback.ticksPerSecond);
  }

  async function playFromHere(): Promise<void> {
    onplay?.(await requestFrom(playback.game, playback.replay, playback.tick));
  }
</script>

<div class="controls">
  <div class="seek">
    <input
      type="range"
      aria-label="Moment"
      aria-valuetext={timeline.text(playback.tick)}
      max={ticks}
      value={playback.tick}
      oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      onkeydown={jump}
    />
    <!-- Practice would hand the browser a secret game's answer. -->
    {#if onplay && playback.game.rules.clock !== 'referee' && !hasWords(playback.replay.setup)}
      <button class="button" onclick={playFromHere}>Play from here</button>
    {/if}
  </div>
  <button class="button" aria-label={TOGGLE_LABELS[toggle]} onclick={() => playback.toggle()}>
    <Icon name={toggle} />
  </button>
  <button class="button" aria-label="Step back" onclick={() => playback.step(-1)}>
    <Icon name="stepBack" />
  </button>
  <button class="button" aria-label="Step forward" onclick={() => playback.step(1)}>
    <Icon name="stepForward" />
  </button>
  <span class="dim centred">{timeline.shortText(playback.tick)} / {timeline.shortText(ticks)}</span>
  <select aria-label="Speed" bind:value={playback.speed}>
    {#each SPEEDS as speed (speed)}<option value={speed}>
        {numberText(speed, speed < 1 ? 1 : 0)}×
      </option>{/each}
  </select>
</div>

<style>
  .controls {
    display: grid;
    grid-template-columns: auto auto auto 1fr auto;
    align-items: center;
    gap: 0.1rem 0.2rem;
    width: min(100%, 44rem);
    margin: auto;
  }

  .seek {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    column-gap: 0.5rem;
  }

  .seek > .button {
    flex: none;
    padding: 0 0.5rem;
    font-size: 0.85rem;
  }

  input {
    flex: 1 1 7rem;
    min-width: 0;
    height: 28px;
    margin: 0;
  }

  .button,
  select {
    padding: 0 0.3rem;
  }

  span {
    font-size: 0.75rem;
    font-variant-numeric: tabular-nums;
  }

  /* The time moves up beside the slider. */
  @container (max-width: 18rem) {
    .seek {
      flex-wrap: wrap-reverse;
      grid-column: 1 / 5;
    }

    span {
      grid-area: 1 / 5;
      align-self: end;
      line-height: 28px;
    }

    select {
      grid-column: 5;
    }
  }

  @container (min-width: 39rem) {
    .controls {
      grid-template-columns: auto auto auto 1fr auto auto;
      gap: 0.5rem;
    }

    .seek {
      grid-area: 1 / 4;
    }
  }
</style>
