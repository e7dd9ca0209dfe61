<!-- @component The stage on which a member practises a list alone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { StudyController, type StudyChoice } from '../../../client/club/study-controller.svelte';
  import { errorText } from '../../layout/error-text';
  import Head from '../../layout/Head.svelte';
  import Overlay from '../../layout/Overlay.svelte';
  import { takeFocus } from '../../play/focus';
  import KeyLegend from '../../play/KeyLegend.svelte';
  import Stage from '../../play/Stage.svelte';
  import StudyOver from './StudyOver.svelte';

  /** Key this component by `choice`. */
  const { choice, onleave }: { choice: StudyChoice; onleave(): void } = $props();
  const { mode } = untrack(() => choice);
  const load = async (): Promise<StudyController> => new StudyController(choice, onleave);
</script>

<Head title={mode.about.title} />

<Stage about={mode.about} {load} target={() => undefined} explain={errorText}>
  {#snippet title(controller)}
    <Overlay>
      <h2 class="neon">{mode.about.title}</h2>
      <p><bdi translate="no">{choice.title}</bdi></p>
      <button class="button primary" onclick={() => controller.begin()} {@attach takeFocus}>
        Play
      </button>
      <label class="row">
        <input type="checkbox" bind:checked={controller.calm} />
        <span>Calm, with no clock</span>
      </label>
      <KeyLegend game={mode.game} />
      <button class="button" onclick={onleave}>Back to the club</button>
    </Overlay>
  {/snippet}

  {#snippet gameOver(controller)}<StudyOver {controller} />{/snippet}

  {#snippet board()}
    <h2>Practice</h2>
    <p class="dim small">
      Nobody else sees how you do. The words that you miss come first next time.
    </p>
  {/snippet}
</Stage>
