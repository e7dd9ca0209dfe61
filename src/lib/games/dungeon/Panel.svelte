<script lang="ts">
  import type { Intent } from '../../kit/controls';
  import type { PanelProps } from '../../kit/game';
  import PadButton from '../../kit/PadButton.svelte';
  import TileIcon from './TileIcon.svelte';
  import type { Live } from './live.svelte';
  import { experienceNeeded } from './rules/hero';
  import type { State } from './rules/state';
  import MenuWindow from './MenuWindow.svelte';
  import { heroStats } from './text';

  const { view, live, hands }: PanelProps<State, Live> = $props();

  const TOOLS = [
    ['extra', 'Undo'],
    ['menu', 'Book'],
    ['confirm', 'Stairs'],
  ] as const;

  function strike(intent: Intent): void {
    hands.press(intent);
    hands.release(intent);
  }

  function choose(row: number): void {
    const { menu } = live;
    if (menu) menu.clicked = row;
  }
</script>

<section aria-label="Hero">
  <header>
    <h2><bdi translate="no">{live.name}</bdi></h2>
    <label>
      Level {view.hero.level} · {view.hero.experience}/{experienceNeeded(view)} exp
      <progress value={view.hero.experience} max={experienceNeeded(view)}></progress>
    </label>
  </header>
  <ul>
    {#each heroStats(view.hero) as { icon, label, value } (label)}
      <li><TileIcon tile={icon} /><span class="dim">{label}</span> <b>{value}</b></li>
    {/each}
  </ul>
  <p aria-live="polite">{live.notice}</p>
  <div class="tools" inert={!!live.menu}>
    {#each TOOLS as [intent, label] (intent)}
      <PadButton onpress={() => strike(intent)}>{label}</PadButton>
    {/each}
  </div>
</section>

{#if live.menu}<MenuWindow {view} menu={live.menu} notice={live.notice} onchoose={choose} />{/if}

<style>
  section {
    --emblem: 1.6rem;
    --key-radius: 10px;
    display: grid;
    gap: 0.3rem;
    max-width: 32rem;
    margin: auto;
    font-size: 0.85rem;
  }

  header,
  ul,
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    overflow: hidden;
    color: var(--accent);
    font-size: 0.75rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  label {
    flex: none;
  }

  progress {
    display: block;
    width: 100%;
    height: 0.5rem;
  }

  ul {
    flex-wrap: wrap;
    margin: 0;
    padding: 0;
  }

  /* On a phone the pictures stand for the labels. */
  span {
    width: 0;
    overflow: hidden;
    white-space: nowrap;
  }

  b {
    font: min(0.75rem, 2.8vw) var(--display);
  }

  p {
    height: 2.5em;
    color: var(--accent);
    line-height: 1.25;
  }

  .tools {
    display: grid;
    grid: 44px / auto-flow 1fr;
    gap: 0.4rem;
    font-weight: 600;
  }

  @media (orientation: landscape) and (min-height: 32.01rem) {
    section {
      --emblem: 2rem;
      gap: 0.8rem;
      width: 13rem;
      padding: 0.8rem;
      border: 1px solid #5a463e;
      border-radius: 12px;
      background: #170f12;
      font-size: 0.9rem;
    }

    header,
    ul {
      display: block;
    }

    span {
      flex: 1;
      padding-left: 0.3rem;
    }

    p {
      height: 5em;
    }
  }
</style>
