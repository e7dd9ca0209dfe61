<script lang="ts">
  import { CARD } from '../../protocol/card';

  const SITE = 'Replay Arcade';

  interface Props {
    title?: string;
    description?: string;
    /** The preview in chat apps. On a prerendered page it is a path: see cli/previews.ts. */
    picture?: string;
  }
  const { title, description, picture }: Props = $props();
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
  {#if picture}
    <meta property="og:image" content={picture} />
    <meta property="og:image:width" content={String(CARD.width)} />
    <meta property="og:image:height" content={String(CARD.height)} />
    <meta property="og:image:alt" content={title ?? SITE} />
    <meta name="twitter:card" content="summary_large_image" />
  {/if}
</svelte:head>
