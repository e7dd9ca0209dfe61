import type { AST } from 'svelte/compiler';

type Node = AST.Fragment['nodes'][number];

/** The elements that a translation may move about in a sentence. Any other ends the sentence. */
const INLINE = /^(a|b|bdi|code|em|strong|time)$/;

const isInline = (node: Node): boolean =>
  ['Text', 'ExpressionTag', 'Comment'].includes(node.type) ||
  (node.type === 'RegularElement' && INLINE.test(node.name));

/** wuchale drops the space around a sentence, which the sentence's neighbours may need. */
function withoutOuterSpace(sentence: Node[], source: string): Node[] {
  return sentence.flatMap((node, index): Node[] => {
    if (node.type !== 'Text') return [node];
    let { start, end, data } = node;
    if (index === 0) {
      start = end - source.slice(start, end).trimStart().length;
      data = data.replace(/^[ \n]+/, '');
    }
    if (index === sentence.length - 1) {
      end = start + source.slice(start, end).trimEnd().length;
      data = data.replace(/[ \n]+$/, '');
    }
    return start < end ? [{ ...node, start, end, data }] : [];
  });
}

/** Splits an element's children, so that an icon or an `{#if}` beside a text is not part of it. */
export function splitSentences(children: Node[], source: string): Node[][] {
  const sentences: Node[][] = [[]];
  for (const node of children) {
    const open = sentences.at(-1)!;
    // A comment such as @wc-ignore must stay with the node that it is about.
    const said = open.findLast((each) => each.type !== 'Text' || each.data.trim());
    if (isInline(node)) open.push(node);
    else if (said?.type === 'Comment')
      sentences.push([...open.splice(open.indexOf(said)), node], []);
    else sentences.push([node], []);
  }
  return sentences.map((sentence) => withoutOuterSpace(sentence, source));
}
