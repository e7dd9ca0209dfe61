<!-- @component A page with no menu of its own. Every game downloads the error page, which is one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Head from './Head.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';

  interface Props {
    title: string;
    description?: string;
    nav?: Snippet;
    children: Snippet;
  }
  const { title, description, nav, children }: Props = $props();
</script>

<Head {title} {description} />

<div>
  {@render nav?.()}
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
