<!-- @component Steps through the days of a daily, or the weeks of a weekly board. -->
<script lang="ts">
  import { dateText } from '../../languages/dates';
  import { DAY_MS, dayOf, weekOf } from '../../protocol/calendar';
  import Icon from '../widgets/Icon.svelte';

  interface Props {
    weekly: boolean;
    day: string;
    today: string;
    onchoose(day: string): void;
  }
  const { weekly, day, today, onchoose }: Props = $props();

  const stepMs = $derived((weekly ? 7 : 1) * DAY_MS);
  const start = $derived(Date.parse(weekly ? weekOf(Date.parse(day)) : day));
  const next = $derived(dayOf(start + stepMs));
  const shortDate = (time: number): string =>
    dateText(time, { day: 'numeric', month: 'short', timeZone: 'UTC' });
</script>

<div class="picker">
  <button
    class="button"
    aria-label={weekly ? 'Week before' : 'Day before'}
    onclick={() => onchoose(dayOf(start - stepMs))}
  >
    <Icon name="back" />
  </button>
  <input
    type="date"
    aria-label={weekly ? 'Week' : 'Day'}
    value={day}
    max={today}
    onchange={({ currentTarget }) =>
      currentTarget.value && currentTarget.validity.valid && onchoose(currentTarget.value)}
  />
  <button
    class="button later"
    aria-label={weekly ? 'Week after' : 'Day after'}
    disabled={next > today}
    onclick={() => onchoose(next)}
  >
    <Icon name="back" />
  </button>
</div>
{#if weekly}<p class="dim centred">
    {shortDate(start)} – {shortDate(start + stepMs - DAY_MS)}
  </p>{/if}

<style>
  .picker {
    display: flex;
    justify-content: center;
    gap: 0.4rem;
  }

  input {
    padding: 0 0.5rem;
  }

  .later {
    scale: -1 1;
  }

  p {
    margin-top: -0.5rem;
  }
</style>
