// Has wuchale find a file's messages, and rewrite it so that their words can be exchanged.
import type { AST } from 'svelte/compiler';
import { getKey, IndexTracker, type Message as Found, type RuntimeConf } from 'wuchale';
// The package exports only an adapter around this class, which is why its version is pinned.
import { SvelteTransformer } from '../../node_modules/@wuchale/svelte/dist/transformer.js';
import { isMessage } from './heuristic.ts';
import { splitSentences } from './sentences.ts';

export interface Message {
  /** Its name in a catalogue: the English, and after a `|` its context if it has one. */
  key: string;
  /** A plural's `one` and `other`. Any other message has one form. */
  english: string[];
}

/** Gives the code that stands for a message's text, or for its parts if it takes values. */
export type Writer = Record<'text' | 'parts', (message: Message) => string>;

const IMPORTS =
  "import { fillIn as _fillIn, fillInElement as _fillInElement } from '$lib/languages/fill-in';";
const CALLS = { rtTrans: '_fillIn', rtTransCtx: '_fillInElement', rtCtx: '', rtTPlural: '' };
const AS_IT_IS = { wrapInit: String, wrapUse: String };
/** A page has one language for life, so nothing needs to follow a change of it. */
const NO_RUNTIME: RuntimeConf = {
  initReactive: () => null,
  useReactive: false,
  plain: AS_IT_IS,
  reactive: AS_IT_IS,
};
/** A credited work keeps its own title. */
const CREDIT = 'credit';
const BUILT_IN_ERROR = /^(Type|Range)?Error$/;
const PLURAL = { name: 'plural', args: ['other' as const, 'message' as const] };

type Thrown = { argument: Parameters<SvelteTransformer['visit']>[0] };

function toMessage({ msgStr, context }: Found): Message {
  const english = msgStr.map((form) => form.replace(/ *\n\s*/g, ' '));
  return { key: english.at(-1) + (context ? ` | ${context}` : ''), english };
}

/** wuchale writes a message's index where its parts belong. These stand out, to be replaced. */
function markedIndexes(): IndexTracker {
  const tracker = new IndexTracker();
  return { ...tracker, get: (key) => -1_000_000 - tracker.get(key) };
}

class MessageTransformer extends SvelteTransformer {
  constructor(source: string, path: string, write: Writer) {
    const noCatalogue = { plain: '', reactive: '' };
    super(source, path, markedIndexes(), isMessage, [PLURAL], noCatalogue, NO_RUNTIME, () => null);
    const vars = { ...this.vars(), ...CALLS };
    this.vars = () => vars;
    this.mixedVisitor = this.initMixedVisitor();
    this.initRuntime = () => '';
    this.literalRepl = (found) => write.text(toMessage(found));

    // Of a property, wuchale would read the name; of a class, only the methods.
    this.visitProperty = ({ key, value }) =>
      key.type === 'Identifier' && key.name === CREDIT ? [] : this.visit(value);
    const visitMethods = this.visitClassDeclaration;
    this.visitClassDeclaration = (node) => [
      ...visitMethods(node),
      ...node.body.body.flatMap((member) =>
        member.type === 'PropertyDefinition' && member.value ? this.visit(member.value) : [],
      ),
    ];
    // A page shows only the errors that have a class of their own.
    const visitThrowStatement = ({ argument }: Thrown): Found[] =>
      argument.type === 'NewExpression' && !BUILT_IN_ERROR.test(this.getCalleeName(argument.callee))
        ? this.visit(argument)
        : [];
    Object.assign(this, { visitThrowStatement });
    // A string that is compared with another is for the program.
    const visitBothSides = this.visitBinaryExpression;
    this.visitBinaryExpression = (node) => (node.operator === '+' ? visitBothSides(node) : []);
    this.visitSwitchCase = ({ consequent }) => consequent.flatMap(this.visit);
    this.visitVariableDeclarator = this.defaultVisitVariableDeclarator;
  }

  visitTSNonNullExpression = this.visitTSAsExpression;

  override visitFragment = ({ nodes }: AST.Fragment): Found[] =>
    (this.inCompoundText ? [nodes] : splitSentences(nodes, this.content)).flatMap((children) =>
      this.mixedVisitor.visit({
        children,
        commentDirectives: this.commentDirectives,
        inCompoundText: this.inCompoundText,
        scope: 'markup',
        element: this.currentElement!,
        useComponent: false,
      }),
    );
}

/** The messages of a component or a module, and its code with them replaced as `write` says. */
export async function transformMessages(
  source: string,
  path: string,
  write: Writer,
): Promise<{ messages: Message[]; code: string }> {
  // A message is the same whichever line ends the checkout has.
  const transformer = new MessageTransformer(source.replaceAll('\r\n', '\n'), path, write);
  const { msgs, output } = await transformer.transformSv();
  const byIndex = new Map(
    msgs.map((found) => [transformer.index.get(getKey(found.msgStr, found.context)), found]),
  );
  const code = output(IMPORTS).code!.replace(/(?<=\()-1\d{6}\b/g, (index) => {
    const found = byIndex.get(Number(index));
    return found ? write.parts(toMessage(found)) : index;
  });
  return { messages: msgs.map(toMessage), code };
}
