<script lang="ts">
  import Dialog from './Dialog.svelte';

  interface Props {
    question: string;
    detail: string;
    yes: string;
    no: string;
    closesOnBack?: boolean;
    onanswer(confirmed: boolean): void;
  }
  const { question, detail, yes, no, closesOnBack, onanswer }: Props = $props();
</script>

<Dialog title={question} {closesOnBack} onclose={() => onanswer(false)}>
  <p class="centred">{detail}</p>
  <div class="row">
    <button class="button" onclick={() => onanswer(false)}>{no}</button>
    <button class="button primary" onclick={() => onanswer(true)}>{yes}</button>
  </div>
</Dialog>
