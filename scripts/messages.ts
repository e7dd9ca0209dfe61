// npm run messages: brings each catalogue into step with the source, and lists what is untranslated.
import {
  blankFor,
  fits,
  readCatalogue,
  TRANSLATED_LANGUAGES,
  writeCatalogue,
} from './languages/catalogues';
import { extractMessages } from './languages/extract';

const messages = await extractMessages();
for (const language of TRANSLATED_LANGUAGES) {
  const before = readCatalogue(language);
  const entries = messages.map((message) => [
    message.key,
    before[message.key] ?? blankFor(message, language),
  ]);
  writeCatalogue(language, Object.fromEntries(entries));

  const missing = messages.filter((message) => !fits(message, language, before[message.key]));
  console.log(`${language}: ${missing.length} of ${messages.length} messages to translate`);
  for (const { key, paths } of missing) console.log(`  ${paths[0]}: ${key}`);
}
