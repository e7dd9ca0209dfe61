<script lang="ts">
  const PAGE = '/clubs';
</script>

<section class="card stack" aria-labelledby="clubs">
  <h2 id="clubs" class="glow">Clubs</h2>
  <p class="dim">Race your class or your friends, live or all month. Nobody needs an account.</p>
  <p class="row">
    <a class="button" href="{PAGE}#found">Found a club</a>
    <a class="button" href="{PAGE}#join">Join with a code</a>
  </p>
</section>

<style>
  section {
    max-width: 46rem;
    margin: 2.5rem auto 0;
  }
</style>
