<script lang="ts">
  import type { Snippet } from 'svelte';
  import PlainPage from './PlainPage.svelte';
  import SiteNav from './SiteNav.svelte';

  interface Props {
    title: string;
    description?: string;
    children: Snippet;
  }
  const { title, description, children }: Props = $props();
</script>

<PlainPage {title} {description} {children}>
  {#snippet nav()}<SiteNav />{/snippet}
</PlainPage>
