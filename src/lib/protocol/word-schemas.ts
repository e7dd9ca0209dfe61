// Who knows which word. The browser imports only types from here.
import { z } from 'zod';
import { Count, named } from './schemas';

const Names = z.array(z.string()).describe("Members' names.");

export const WordReport = named('WordReport', {
  words: z
    .array(
      z.object({
        word: z.string(),
        clue: z.string().optional(),
        right: Names,
        wrong: Names,
        unreached: Names,
      }),
    )
    .describe('Hardest first.'),
});
export type WordReport = z.infer<typeof WordReport>;

export const ListProgress = named('ListProgress', {
  words: z.array(
    z.object({
      word: z.string(),
      of: Count.describe('How many members have reached it in a round.'),
      first: Count.describe('How many of them had it right the first time.'),
      last: Count.optional().describe(
        'The same for the last time, once somebody has met it again.',
      ),
    }),
  ),
  members: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      of: Count.describe('How many words they have reached in more than one round.'),
      first: Count.describe('How many of those they had right the first time.'),
      last: Count.describe('How many of those they had right the last time.'),
    }),
  ),
});
export type ListProgress = z.infer<typeof ListProgress>;
