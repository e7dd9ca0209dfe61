import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { scriptPathIn } from '../../src/lib/languages/script-path.ts';
import {
  partsCode,
  readCatalogue,
  translate,
  TRANSLATED_LANGUAGES,
  type Translation,
} from './catalogues.ts';
import { hasMessages } from './heuristic.ts';
import { transformMessages, type Message, type Writer } from './transform.ts';

/** In the bundle, a message's text is marked inside a string, and its parts by a variable's name. */
const MARK = /@@(\d+)@@|\b__message(\d+)\b/g;
const MARK_IN_MARKUP = /(?<!\$)\{"(@@(\d+)@@)"\}/g;
/** A minifier would work out the length of a mark, so a module's marks are hidden in calls. */
const HIDDEN_MARK = /\b__text\((.@@\d+@@.)\)/g;
const SCRIPT_PATH = /_app\/immutable\/(entry|nodes|chunks)\//g;

const digest = (text: string): string =>
  String(createHash('sha256').update(text).digest().readUIntBE(0, 6));

/** For a string in any kind of quotes. */
const escaped = (text: string): string => text.replace(/['"`$\\]/g, '\\$&').replaceAll('\n', '\\n');

/**
 * Builds the site's scripts once, with a mark for each message, then writes a copy of them in each
 * language. So a script carries its own words, and there is no catalogue to download or look in.
 */
export function languages(): Plugin {
  const catalogues = Object.fromEntries(
    TRANSLATED_LANGUAGES.map((code) => [code, readCatalogue(code)]),
  );
  const marked = new Map<string, Message>();
  const inLanguage = (language: string, message: Message): Translation =>
    translate(message, language, catalogues[language] ?? {});

  /** The mark depends on every translation, so a corrected one gives its script a new name. */
  function mark(message: Message): string {
    const id = digest(
      JSON.stringify([message, TRANSLATED_LANGUAGES.map((code) => inLanguage(code, message))]),
    );
    marked.set(id, message);
    return id;
  }
  const withMarks: Writer = {
    text: (message) => `"@@${mark(message)}@@"`,
    parts: (message) => `__message${mark(message)}`,
  };
  const withHiddenMarks: Writer = {
    ...withMarks,
    text: (message) => `/* @__PURE__ */ __text(${withMarks.text(message)})`,
  };
  const inEnglish: Writer = {
    text: (message) => JSON.stringify(inLanguage('en', message)),
    parts: (message) => partsCode(inLanguage('en', message)),
  };

  /** Plain markup is smaller than an expression, but is safe only for text that HTML leaves alone. */
  const isPlain = (id: string): boolean =>
    ['en', ...TRANSLATED_LANGUAGES].every(
      (code) => !/[<&"]/.test(inLanguage(code, marked.get(id)!) as string),
    );

  const written = (language: string, code: string): string =>
    code
      .replace(SCRIPT_PATH, (path) => scriptPathIn(language, path))
      .replace(HIDDEN_MARK, '$1')
      .replace(MARK, (_, textId?: string, partsId?: string) => {
        const translation = inLanguage(language, marked.get(textId ?? partsId!)!);
        return textId ? escaped(translation as string) : partsCode(translation);
      });

  return {
    name: 'languages',
    apply: 'build',
    transform: {
      order: 'pre',
      async handler(source, id) {
        const path = relative('.', id).replaceAll('\\', '/');
        if (!hasMessages(path)) return;
        // The server renders English, but must have the same nodes as the page that hydrates them.
        const marks = path.endsWith('.svelte') ? withMarks : withHiddenMarks;
        const write = this.environment.name === 'client' ? marks : inEnglish;
        const { messages, code } = await transformMessages(source, path, write);
        if (messages.length === 0) return;
        if (!path.endsWith('.svelte')) return code;
        return code.replace(MARK_IN_MARKUP, (all, bare: string, id: string) =>
          isPlain(id) ? bare : all,
        );
      },
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        if (this.environment.name !== 'client') return;
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk') continue;
          for (const language of TRANSLATED_LANGUAGES) {
            const fileName = scriptPathIn(language, file.fileName);
            this.emitFile({ type: 'asset', fileName, source: written(language, file.code) });
          }
          file.code = written('en', file.code);
        }
      },
    },
  };
}
