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

  /** Svelte's own way to set a select's value would add its form bindings to every game. */
  function offerLanguages(select: HTMLSelectElement): void {
    for (const [code, name] of Object.entries(names)) {
      const option = new Option(name, code, false, code === currentLanguage());
      select.add(Object.assign(option, { lang: code }));
    }
  }
</script>

<p>
  <select
    class="button"
    aria-label="Language"
    translate="no"
    onchange={(event) => choose(event.currentTarget)}
    {@attach offerLanguages}
  ></select>
</p>
{#if failed}<p role="alert">That language did not load. Try again once you are online.</p>{/if}

<style>
  p {
    text-align: center;
  }
</style>
