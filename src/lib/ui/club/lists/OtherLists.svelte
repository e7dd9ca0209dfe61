<!-- @component A line for each list of another of the host's clubs. -->
<script lang="ts">
  import { route } from '../../../client/server/api';
  import { ServerResource } from '../../../client/server/resource.svelte';

  interface Props {
    playerKey: string;
    code: string;
    oncopy(title: string): void;
  }
  const { playerKey, code, oncopy }: Props = $props();
  const id = $props.id();
  const club = new ServerResource(
    () => route('GET /clubs/{code}', { key: playerKey, params: { code } }),
    { once: true },
  );
</script>

{#each club.current?.lists ?? [] as { title }, at (title)}
  <li>
    <span id="{id}-{at}">
      <bdi translate="no">{title}</bdi>
      <small><bdi translate="no">{club.current?.name}</bdi></small>
    </span>
    <button class="button" aria-describedby="{id}-{at}" onclick={() => oncopy(title)}>
      Copy here
    </button>
  </li>
{/each}
