// The screens that no run needs in order to begin. They are one download, which Deferred.svelte makes.
export { default as GameOver } from './GameOver.svelte';
export { default as LateVerdict } from './LateVerdict.svelte';
export { default as PlayerDialog } from './PlayerDialog.svelte';
export { default as RunMenu } from './RunMenu.svelte';
export { default as LayoutPrompt } from '../play/LayoutPrompt.svelte';
export { default as Coach } from '../practice/Coach.svelte';
export { default as PracticeDialog } from '../practice/PracticeDialog.svelte';
