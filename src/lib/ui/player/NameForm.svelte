<script lang="ts">
  import { MAX_NAME_GRAPHEMES } from '../../protocol/limits';

  interface Props {
    label: string;
    action: string;
    name?: string;
    onsave(name: string): void;
  }
  let { label, action, name = $bindable(''), onsave }: Props = $props();
  const id = $props.id();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsave(name);
  }
</script>

<form class="one-field" onsubmit={submit}>
  <label for={id}>{label}</label>
  <input
    {id}
    bind:value={name}
    placeholder="Up to {MAX_NAME_GRAPHEMES} characters"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="done"
    dir="auto"
  />
  <button class="button">{action}</button>
</form>
