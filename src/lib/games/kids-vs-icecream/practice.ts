import type { Practice } from '../../kit/review';
import { HIGHEST_START } from './rules/setup';

export const practice: Practice = { highestLevel: HIGHEST_START };
