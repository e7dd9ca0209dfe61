<script lang="ts">
  const SITE = 'Replay Arcade';
  const { title, description }: { title?: string; description?: string } = $props();
</script>

<svelte:head>
  <title>{title ? `${title} · ${SITE}` : SITE}</title>
  <meta property="og:site_name" content={SITE} />
  <meta property="og:type" content="website" />
  <meta property="og:title" content={title ?? SITE} />
  {#if description}
    <meta name="description" content={description} />
    <meta property="og:description" content={description} />
  {/if}
</svelte:head>
