// How wuchale finds the messages and splits the catalogues. See docs/languages.md.
import { adapter as svelte } from '@wuchale/svelte';
import { createHeuristic, defaultHeuristicOpts, defineConfig, pofile } from 'wuchale';
import { adapter as vanilla } from 'wuchale/adapter-vanilla';
import names from './src/lib/languages/names.json' with { type: 'json' };
import { partOf } from './src/locales/parts.js';

const files = {
  include: [
    'src/{routes,lib/{ui,client,games,kit}}/**/*.{svelte,ts}',
    'src/lib/languages/made-up-names.ts',
    // These say what is wrong with a replay file.
    'src/lib/{protocol/replay-file,engine/{advance,log,verify}}.ts',
    // The words on cards. They are only collected here: a `Speaker` looks them up.
    'worker/{cards/card-text,contests}.ts',
  ],
  ignore: ['**/{admin,rules,licences}/**', '**/{rules,rulebook,sounds,*.server}.ts'],
};

const byDefault = createHeuristic({
  ...defaultHeuristicOpts,
  ignoreCalls: ['fetch', 'route'],
});
/** Such as `${name} leads` and 'GAME OVER', which the default passes over. `#` stands for a value. */
const SEVERAL_WORDS = /^([+−-]?#[.,:]?|\{?[a-z']+\}?) /i;
/** Such as ArrowLeft, Content-Type and an SVG path. */
const CODE = /^([A-Z][a-z]+-?[A-Z\d#]\S*$|M[-\d#])/;
const NEVER_TRANSLATED = ['Key', 'Replay Arcade', 'Enter', 'Escape', 'Space', 'Tab', 'Backspace'];

/** @type {import('wuchale').HeuristicFunc} */
function heuristic(message) {
  const { scope, file, call, attribute } = message.details;
  const [text] = message.msgStr;
  if (file.startsWith('worker/')) return call === 'say' && 'message';
  if (scope === 'markup') return byDefault(message);
  if (['class', 'style', 'rel'].includes(attribute)) return false;
  if (CODE.test(text) || NEVER_TRANSLATED.includes(text)) return false;
  // Several words are judged as if they began with a capital.
  const isPhrase = SEVERAL_WORDS.test(text) && /[a-z]/i.test(text);
  return byDefault(isPhrase ? { ...message, msgStr: ['Phrase'] } : message);
}

/**
 * PO files, sorted so that two branches can add messages without a conflict. While they are loaded, the English
 * stands in for a blank: in a catalogue that is split into parts, wuchale's own fallback gives an empty text.
 */
async function poFiles(options) {
  const storage = await pofile()(options);
  const keyOf = ({ translations, context }) => `${translations.get('en')[0]}\n${context ?? ''}`;
  const byEnglish = (one, other) => (keyOf(one) < keyOf(other) ? -1 : 1);
  const withTexts = (item, change) => {
    const english = item.translations.get('en');
    const translations = [...item.translations].map(([code, texts]) => [
      code,
      code === 'en' ? texts : change(texts, english),
    ]);
    return { ...item, translations: new Map(translations) };
  };
  const filled = (item) => withTexts(item, (texts, english) => (texts.join('') ? texts : english));
  const blanked = (item) => withTexts(item, (texts, english) => (texts === english ? [] : texts));
  return {
    key: storage.key,
    files: storage.files,
    async load() {
      const data = await storage.load();
      return { ...data, items: data.items.map(filled) };
    },
    save: (data) => storage.save({ ...data, items: data.items.map(blanked).sort(byEnglish) }),
  };
}

const shared = {
  files,
  heuristic,
  patterns: [{ name: 'plural', args: ['other', 'message'] }],
  loader: 'custom',
  storage: poFiles,
  granularLoad: true,
  generateLoadID: partOf,
};

/**
 * Components and modules go through their own adapters, but share a download. A page has one language for
 * life, and has its words before its code runs. So each message asks the loader directly, which works in a
 * top-level constant too.
 */
function transform(source) {
  const adapter = source.filename.endsWith('.svelte') ? svelte : vanilla;
  const plain = { wrapUse: () => source.expr.plain };
  const runtime = { initReactive: () => null, useReactive: false, plain };
  return adapter({ ...shared, runtime }).transform(source);
}

export default defineConfig({
  locales: Object.keys(names),
  // By default a build sends new messages to Gemini, if it finds a key in the environment.
  ai: null,
  adapters: { main: { ...vanilla({ ...shared }), transform } },
});
