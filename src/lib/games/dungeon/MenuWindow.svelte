<!-- @component A window, such as the shop: a list that the controller steers. -->
<script lang="ts">
  import TileIcon from './TileIcon.svelte';
  import type { Menu } from './ui-state.svelte';
  import { MENUS, rowsOf } from './menus';
  import type { State } from './rules/state';

  interface Props {
    view: State;
    menu: Menu;
    notice: string;
    onchoose(row: number): void;
  }
  const { view, menu, notice, onchoose }: Props = $props();

  const { title } = $derived(MENUS[menu.kind]);
  const rows = $derived(rowsOf(view, menu));
</script>

<div class="fade">
  <div class="card" role="dialog" aria-label={title}>
    <h2>{title}</h2>
    {#if menu.kind === 'shop'}<p>You have {view.hero.gold} gold. {notice}</p>{/if}
    {#each rows as { icon, label, details }, index (index)}
      <!-- A click leaves the focus where it was, so that the keys go on playing. Enter, held on a
      row that was reached with Tab, would click it again and again. -->
      <button
        class="button"
        aria-current={index === menu.selected}
        onmousedown={(event) => event.preventDefault()}
        onkeydown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        onclick={() => onchoose(index)}
        {@attach (row) => {
          if (index === menu.selected) row.scrollIntoView({ block: 'nearest' });
        }}
      >
        {#if icon}<TileIcon tile={icon} />{/if}
        <span>
          {label}
          {#each details as detail (detail)}<small class="dim">{detail}</small>{/each}
        </span>
      </button>
    {/each}
    <p class="unseen" aria-live="polite">{rows[menu.selected]?.label}</p>
  </div>
</div>

<style>
  .fade {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    place-items: center;
    padding: 0.5rem;
    background: #000a;
  }

  .card {
    display: grid;
    gap: 0.4rem;
    grid-auto-rows: max-content;
    width: min(100%, 24rem);
    max-height: 100%;
    overflow-y: auto;
    border: 2px solid var(--accent);
    background: var(--shade);
  }

  h2 {
    color: var(--accent);
  }

  p {
    min-height: 2.9em;
  }

  button {
    justify-content: start;
    padding-block: 0.35rem;
    border-color: #5a463e;
    background: #170f12;
    text-align: left;
  }

  [aria-current='true'] {
    border-color: var(--accent);
    box-shadow: inset 6px 0 var(--accent);
  }

  small {
    display: block;
    font-weight: 400;
  }
</style>
