<!-- @component Says whose seat this is, and takes it off the device. It is for a member with a card. -->
<script lang="ts">
  import { getLeaveSeat } from './leaving';

  const { name }: { name: string } = $props();
  const leave = getLeaveSeat();
</script>

<div class="row">
  <strong><bdi translate="no">{name}</bdi></strong>
  <button class="button" onclick={leave}>I'm done here</button>
</div>
