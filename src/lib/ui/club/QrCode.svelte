<script lang="ts">
  import { encode } from 'uqr';

  /** Scanners need four light modules on every side. */
  const BORDER = 4;

  const { text }: { text: string } = $props();
  const { data, size } = $derived(encode(text, { border: BORDER, ecc: 'M' }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg
  viewBox="0 0 {size} {size}"
  role="img"
  aria-label="QR code of the link"
  shape-rendering="crispEdges"
>
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: var(--qr-size, 11rem);
    max-width: 100%;
    margin: 0 auto;
    border-radius: 8px;
    background: #fff;
  }
</style>
