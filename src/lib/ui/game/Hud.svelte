<script lang="ts">
  import type { HudStat } from './stats';

  const { stats }: { stats: HudStat[] } = $props();
</script>

<dl>
  {#each stats as { label, value, name } (label)}
    <div>
      <dt>
        {label}{#if name}&nbsp;· <bdi translate="no">{name}</bdi>{/if}
      </dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    justify-content: center;
    gap: clamp(0.75rem, 4vw, 3rem);
    margin: 0;
    padding: 0.1rem 0.5rem 0.5rem;
    text-align: center;
    white-space: nowrap;
  }

  div:has(bdi) {
    min-width: 0;
  }

  dt {
    overflow: hidden;
    color: var(--dim);
    font-size: 0.75rem;
    text-overflow: ellipsis;
  }

  dd {
    margin: 0;
    font: clamp(0.65rem, 3vw, 1.125rem) / 1.4 var(--display);
  }

  div:first-child dd {
    color: var(--glow);
  }
</style>
