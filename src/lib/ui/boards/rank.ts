import { MAX_EXACT_RANK } from '../../protocol/limits';

export const rankText = (rank: number | null): string => `${rank ?? `${MAX_EXACT_RANK}+`}`;
