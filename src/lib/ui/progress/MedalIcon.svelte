<!-- @component Its pips tell medals apart where colours do not. -->
<script lang="ts">
  import { MEDALS, type Medal } from '../../kit/medals';
  import { medalName } from './medal-name';

  /** `named` is for where the medal's name is written beside it. */
  const { medal, named = false }: { medal: Medal; named?: boolean } = $props();

  const COLOURS = ['#e0955a', '#d5dbe8', '#ffd84a', '#7fe9ff'];
  const PIPS = [
    'M12 15h0',
    'M9.500 15h0m5 0h0',
    'M12 12.300h0m-2.500 4.300h0m5 0h0',
    'M12 11.700h0m-3.300 3.300h0m6.600 0h0m-3.300 3.300h0',
  ];
  const level = $derived(MEDALS.indexOf(medal));
</script>

<svg viewBox="0 0 24 24" role="img" aria-hidden={named} aria-label="Medal: {medalName(medal)}">
  <path d="M4 0h5l3 5 3-5h5l-5 9H9z" fill="#ff6b8b" />
  <circle cx="12" cy="15" r="8" fill={COLOURS[level]} stroke="#0b0a1a" />
  <path d={PIPS[level]} stroke="#0b0a1a" stroke-width="3" stroke-linecap="round" />
</svg>

<style>
  svg {
    width: 1.5em;
    vertical-align: -0.4em;
  }
</style>
