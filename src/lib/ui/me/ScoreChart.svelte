<script lang="ts">
  import { scoreText, type About } from '../../kit/about';

  /** A small chart of one game's scores, oldest first. */
  const { about, scores }: { about: About; scores: number[] } = $props();

  const [WIDTH, HEIGHT, MARGIN] = [160, 44, 5];
  const [lowest, highest] = $derived([Math.min(...scores), Math.max(...scores)]);
  const points = $derived(
    scores.map((score, index) => ({
      x: MARGIN + (WIDTH - 2 * MARGIN) * (scores.length > 1 ? index / (scores.length - 1) : 0.5),
      y:
        MARGIN +
        (HEIGHT - 2 * MARGIN) * (highest > lowest ? (highest - score) / (highest - lowest) : 0.5),
    })),
  );
</script>

<svg
  viewBox="0 0 {WIDTH} {HEIGHT}"
  role="img"
  aria-label="{about.title} progress: {scores.map((score) => scoreText(about, score)).join('; ')}"
>
  <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
  {#each points as { x, y }, index (index)}
    <circle cx={x} cy={y} r={scores[index] === highest ? 3.5 : 2} />
  {/each}
</svg>

<style>
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--glow);
  }
</style>
