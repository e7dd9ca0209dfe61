<script lang="ts">
  import { catalog } from '../../games/catalog';

  const { current }: { current: string } = $props();
</script>

<nav class="row" aria-label="Games">
  {#each catalog as { about: { id, title } } (id)}
    <a class="button" href="/scores/{id}" aria-current={id === current ? 'page' : undefined}>
      {title}
    </a>
  {/each}
</nav>

<style>
  [aria-current] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--night);
  }
</style>
