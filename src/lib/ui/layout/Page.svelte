<!-- @component The frame of a page that is not a game: the site's menu, a title and one column. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Head from './Head.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import SiteNav from './SiteNav.svelte';

  interface Props {
    title: string;
    description?: string;
    hasMenu?: boolean;
    children: Snippet;
  }
  const { title, description, hasMenu = true, children }: Props = $props();
</script>

<Head {title} {description} />

<div>
  {#if hasMenu}<SiteNav />{/if}
  <main class="stack">
    <h1 class="neon">{title}</h1>
    {@render children()}
    <LanguageSwitch />
  </main>
</div>

<style>
  div {
    min-height: 100dvh;
    background: radial-gradient(60rem 26rem at 50% 0, var(--shade), transparent);
  }

  main {
    gap: 1.5rem;
    max-width: 46rem;
    margin: auto;
    padding: 1rem 1rem 4rem;
  }

  main:first-child {
    padding-top: 3rem;
  }

  main :global(section > h2) {
    color: var(--glow);
  }

  h1,
  main > :global(p) {
    text-align: center;
  }
</style>
