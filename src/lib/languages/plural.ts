import { currentLanguage } from './language';
import { numberText } from './numbers';

/** A catalogue lists a language's forms in this order, and has the form for any other count last. */
const CATEGORIES: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many'];

let rules: Intl.PluralRules | undefined;
let categories: Intl.LDMLPluralRule[] | undefined;

/**
 * The form of a message that suits `count`, with the count for `#` and `values` for `{0}`, `{1}`…
 * Write the two English forms in the call, as plain strings: wuchale puts the language's in their place.
 */
export function plural(
  count: number,
  forms: readonly string[],
  ...values: (string | number)[]
): string {
  rules ??= new Intl.PluralRules(currentLanguage());
  categories ??= CATEGORIES.filter((one) =>
    rules!.resolvedOptions().pluralCategories.includes(one),
  );
  const form = forms[categories.indexOf(rules.select(count))] ?? forms.at(-1)!;
  return form.replace(/#|\{(\d)\}/g, (_, index?: number) =>
    index ? String(values[index]) : numberText(count),
  );
}
