<script lang="ts">
  import { SEAL_PATH } from '../../protocol/seal';
</script>

<svg viewBox="0 0 24 24" role="img" aria-label="Sealed"><path d={SEAL_PATH} /></svg>

<style>
  svg {
    width: 1.1rem;
    margin-right: 0.3rem;
    fill: none;
    stroke: var(--glow);
    stroke-width: 2;
    vertical-align: -0.2rem;
  }
</style>
