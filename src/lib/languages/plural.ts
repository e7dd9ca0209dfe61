import { currentLanguage } from './language';
import { numberText } from './numbers';

let rules: Intl.PluralRules | undefined;

/** What the build puts in place of the two English forms. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>>;

/**
 * The form of a message that suits `count`, with the count for `#` and `values` for `{0}`, `{1}`…
 * Write the forms in the call, as plain strings, or the build cannot find them.
 */
export function plural(
  count: number,
  english: readonly [one: string, other: string],
  ...values: (string | number)[]
): string {
  const forms = (
    Array.isArray(english) ? { one: english[0], other: english[1] } : english
  ) as Forms;
  const form = forms[(rules ??= new Intl.PluralRules(currentLanguage())).select(count)];
  return (form ?? forms.other!).replace(/#|\{(\d)\}/g, (_, index?: number) =>
    index ? String(values[index]) : numberText(count),
  );
}
