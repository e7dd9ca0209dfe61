<script lang="ts">
  import { admin } from './session.svelte';

  let typed = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void admin.signIn(typed);
  }
</script>

<section class="card stack">
  <form class="one-field" {onsubmit}>
    <label for="token">Admin token</label>
    <input id="token" type="password" autocomplete="off" bind:value={typed} />
    <button class="button">Sign in</button>
  </form>
  <p class="dim">
    It was printed when this arcade was first served or deployed. This tab forgets it on closing.
  </p>
</section>
