<script lang="ts">
  import { currentLanguage, switchLanguage, type Language } from '../../client/device/language';
  import names from '../../languages/names.json';

  let failed = $state(false);

  function choose(select: HTMLSelectElement): void {
    switchLanguage(select.value as Language).catch(() => {
      select.value = currentLanguage();
      failed = true;
    });
  }
</script>

<p>
  <select
    class="button"
    aria-label="Language"
    translate="no"
    onchange={(event) => choose(event.currentTarget)}
  >
    {#each Object.entries(names) as [code, name] (code)}
      <option value={code} lang={code} selected={code === currentLanguage()}>{name}</option>
    {/each}
  </select>
</p>
{#if failed}<p role="alert">That language did not load. Try again once you are online.</p>{/if}

<style>
  p {
    text-align: center;
  }
</style>
