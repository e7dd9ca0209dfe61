<!-- @component A calm round's one bar, which the whole class fills with its right words. -->
<script lang="ts">
  import { classProgressOf } from '../../client/club/progress';
  import { numberText } from '../../languages/numbers';
  import { plural } from '../../languages/plural';
  import type { Round } from '../../protocol/club-schemas';

  interface Props {
    round: Round;
    rows: { score: number; playing?: boolean }[];
    /** One line, to stand above a game. */
    slim?: boolean;
  }
  const { round, rows, slim = false }: Props = $props();
  const { checked, provisional, total } = $derived(classProgressOf(round, rows));
  const right = $derived(checked + provisional);
  const text = $derived(
    plural(total, ['{0} of # word right', '{0} of # words right'], numberText(right)),
  );
</script>

<div class={['together', { slim }]}>
  <p>
    {#if !slim}<b class="glow">Together</b>{/if}
    {#if total > 0}<span>{text}</span>{/if}
  </p>
  <div
    class="bar"
    role="progressbar"
    aria-label="The class's right words"
    aria-valuemax={total || 1}
    aria-valuenow={right}
    aria-valuetext={text}
  >
    <i class="provisional" style:--share={right / (total || 1)}></i>
    <i style:--share={checked / (total || 1)}></i>
  </div>
  {#if provisional > 0 && !slim}<p class="dim note">The striped part is provisional.</p>{/if}
</div>

<style>
  .together {
    display: grid;
    gap: 0.5em;
    font-size: var(--class-bar-size, 1em);
    text-align: center;
  }

  b {
    display: block;
    font: 1.1em/1.5 var(--display);
  }

  span {
    font-variant-numeric: tabular-nums;
  }

  .bar {
    position: relative;
    height: 2.2em;
    overflow: hidden;
    border: 0.12em solid #5fe0ae;
    border-radius: 1.1em;
    background: #ffffff0d;
    box-shadow: 0 0 0.8em #5fe0ae55;
  }

  i {
    position: absolute;
    inset: 0;
    background: linear-gradient(#7ff0c2, #2fae7f);
    translate: calc((var(--share) - 1) * 100%);
    transition: translate 900ms ease-out;
  }

  .provisional {
    background: repeating-linear-gradient(-45deg, #2fae7f 0 0.5em, #23855f 0 1em);
  }

  .note {
    font-size: max(0.8rem, 0.4em);
  }

  .slim {
    flex: 1;
    grid-template-columns: auto minmax(2rem, 1fr);
    align-items: center;
  }

  .slim .bar {
    height: 1em;
  }
</style>
