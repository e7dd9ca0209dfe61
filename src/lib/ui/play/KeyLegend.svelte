<script lang="ts">
  import { keyLabel } from '../../client/input/bindings';
  import { settings } from '../../client/device/settings.svelte';
  import type { Intent } from '../../kit/controls';
  import type { Game } from '../../kit/game';

  const { game }: { game: Game } = $props();
  const intents = $derived(Object.entries(game.controls.intents) as [Intent, string][]);
</script>

<ul class="row" aria-label="Keys">
  {#if game.controls.letters}<li><kbd translate="no">A–Z</kbd> {game.controls.letters}</li>{/if}
  {#if game.controls.pointer}<li><kbd translate="no">Mouse</kbd> {game.controls.pointer}</li>{/if}
  {#each intents as [intent, label] (intent)}
    <li>
      {#each settings.keys[intent] as code (code)}<kbd translate="no">{keyLabel(code)}</kbd>{/each}
      {label}
    </li>
  {/each}
  {#if game.rules.clock === 'pausable'}<li><kbd translate="no">Space</kbd> Pause</li>{/if}
  <li><kbd translate="no">F2</kbd> Restart</li>
</ul>
<p>{game.controls.touchHint}</p>

<style>
  ul {
    gap: 0.4rem 1rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  ul,
  p {
    color: var(--dim);
    font-size: 0.9rem;
  }

  kbd + kbd {
    margin-left: 0.2rem;
  }

  p {
    display: none;
  }

  @media (pointer: coarse) {
    ul {
      display: none;
    }

    p {
      display: block;
    }
  }
</style>
