<!-- @component For game over: the run against its player's best, the medals and the other players. -->
<script lang="ts">
  import { challengeOf } from '../../client/run/request';
  import type { Run } from '../../client/run/run';
  import { scoreText, type About } from '../../kit/about';
  import { medalOf } from '../../kit/medals';
  import { shownName } from '../../languages/made-up-names';
  import { medalName } from './medal-name';
  import MedalIcon from './MedalIcon.svelte';
  import type { RunStanding } from './run-standing.svelte';
  import { againstBestText, amongPlayersText, nextMedalText } from './standing-text';

  interface Props {
    about: About;
    run: Run;
    /** Unknown until a secret run has been judged. */
    score?: number;
    standing: RunStanding;
  }
  const { about, run, score, standing }: Props = $props();
  const { mode } = $derived(run.request);
  const { best, earlierBest, verdict } = $derived(standing);
  const field = $derived(standing.field.current);
  const medal = $derived(medalOf(about, best ?? 0));
  const isNew = $derived(earlierBest !== undefined && medal !== medalOf(about, earlierBest));
  const above = $derived(field?.around?.findLast(({ above }) => above));
</script>

<ul aria-label="How you stand" class={{ ranked: mode === 'ranked' }}>
  {#if mode === 'ranked'}
    {#if earlierBest && score !== undefined}<li>
        {againstBestText(about, score, earlierBest)}
      </li>{/if}
    {#if about.medals && best !== undefined}
      <li>
        {#if medal}
          <MedalIcon {medal} named />
          <strong class="glow">
            {#if isNew}New medal: {medalName(medal)}!{:else}{medalName(medal)}.{/if}
          </strong>
        {/if}
        {nextMedalText(about, best)}
      </li>
    {/if}
  {/if}
  {#if field?.you}<li>{amongPlayersText(mode, field, verdict?.percentile)}</li>{/if}
  {#if above && above.run !== challengeOf(run.request)}
    <li>
      Just above you: <bdi translate="no">{shownName(above)}</bdi> with {scoreText(
        about,
        above.score,
      )}.
    </li>
  {/if}
</ul>

<style>
  /* Its lines come one by one, and must not move the button under a thumb. */
  ul {
    display: grid;
    align-content: center;
    min-height: 2lh;
    padding: 0.3rem 0.4rem;
    box-sizing: content-box;
    border-radius: 10px;
    background: #0005;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  .ranked {
    min-height: 4.2lh;
  }

  ul:not(:has(li)) {
    visibility: hidden;
  }
</style>
