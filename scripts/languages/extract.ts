import { readdirSync, readFileSync } from 'node:fs';
import { hasMessages } from './heuristic.ts';
import { transformMessages, type Message } from './transform.ts';

export interface UsedMessage extends Message {
  paths: string[];
}

const NO_CODE = { text: () => '0', parts: () => '0' };

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (path) => `${folder}/${path.replaceAll('\\', '/')}`,
  );

const hasCardWords = (path: string): boolean =>
  path.endsWith('.ts') && /\bsay\(|@wc-include/.test(readFileSync(path, 'utf8'));

/** Every message of the site and its cards, with the files that have it. */
export async function extractMessages(): Promise<UsedMessage[]> {
  const used = new Map<string, UsedMessage>();
  const paths = [...filesIn('src').filter(hasMessages), ...filesIn('worker').filter(hasCardWords)];
  for (const path of paths.sort()) {
    const { messages } = await transformMessages(readFileSync(path, 'utf8'), path, NO_CODE);
    for (const message of messages) {
      if (!used.has(message.key)) used.set(message.key, { ...message, paths: [] });
      used.get(message.key)!.paths.push(path);
    }
  }
  return [...used.values()];
}

const gameOf = (path: string): string | undefined => /^src\/lib\/games\/([^/]+)\//.exec(path)?.[1];

/**
 * The messages that a language must have. A game may be in English alone: it is, for as long as
 * none of the messages that only it uses has been translated.
 */
export function requiredMessages(
  messages: UsedMessage[],
  isTranslated: (message: Message) => boolean,
): UsedMessage[] {
  const translatedGames = new Set(
    messages
      .filter((message) => isTranslated(message) && new Set(message.paths.map(gameOf)).size === 1)
      .map(({ paths }) => gameOf(paths[0]!)),
  );
  return messages.filter(({ paths }) =>
    paths.map(gameOf).some((game) => !game || translatedGames.has(game)),
  );
}
