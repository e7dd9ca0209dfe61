<script lang="ts">
  import { hedgesOf, lineThrough, type Trail } from './trail';

  const { picture }: { picture: Trail } = $props();
  const { maze, route, walked } = $derived(picture);
</script>

<figure>
  <svg
    viewBox="0 0 {maze.width} {maze.height}"
    role="img"
    aria-label="The trail over the true route"
  >
    <path class="hedges" d={hedgesOf(maze)} />
    <path class="route" d={lineThrough(maze, route)} />
    <path class="walked" d={lineThrough(maze, walked)} />
  </svg>
  <figcaption class="dim">The wide band is the true route. The thin line is this run.</figcaption>
</figure>

<style>
  figure {
    font-size: 0.8rem;
    text-align: center;
  }

  svg {
    width: 100%;
    max-height: 20rem;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .hedges {
    fill: #24482f;
  }

  .route {
    stroke: #5f7fe8;
    stroke-width: 0.9;
  }

  .walked {
    stroke: var(--glow);
    stroke-width: 0.3;
  }
</style>
