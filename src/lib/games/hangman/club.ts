import type { ClubExtras } from '../../kit/club';
import Options from './RoundOptions.svelte';

export const club: ClubExtras = { Options };
