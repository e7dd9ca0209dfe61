// npm run messages: brings each catalogue into step with the source, and lists what is untranslated.
import { isTranslated, readCatalogue, TRANSLATED_LANGUAGES } from './catalogues';
import { run } from './tools';

run('wuchale --clean --log-level warn');
for (const language of TRANSLATED_LANGUAGES) {
  const messages = readCatalogue(language);
  const missing = messages.filter((message) => !isTranslated(message));
  console.log(`${language}: ${missing.length} of ${messages.length} messages to translate`);
  for (const { msgid, references } of missing) console.log(`  ${references[0]}: ${msgid}`);
}
