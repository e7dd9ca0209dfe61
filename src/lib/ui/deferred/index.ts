// The screens that no run needs in order to begin. They are one download, which Deferred.svelte makes.
export { default as GameOver } from '../game-over/GameOver.svelte';
export { default as LateVerdict } from '../game-over/LateVerdict.svelte';
export { default as PlayerDialog } from '../player/PlayerDialog.svelte';
export { default as RunMenu } from '../play/RunMenu.svelte';
export { default as LayoutPrompt } from '../play/LayoutPrompt.svelte';
export { default as Coach } from '../practice/Coach.svelte';
export { default as PracticeDialog } from '../practice/PracticeDialog.svelte';
