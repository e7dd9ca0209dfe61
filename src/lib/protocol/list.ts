import { z } from 'zod';

/**
 * Use it in place of `z.array`, which reads every item before it looks at the length, and gathers
 * an issue for each bad one: enough of them overflow the stack. This stops at the first fault.
 */
export function listOf<Item>(item: z.ZodType<Item>, maximum: number): z.ZodType<Item[]> {
  const upToFirstFault = (value: unknown, context: z.RefinementCtx): unknown => {
    if (!Array.isArray(value)) return value;
    if (value.length > maximum) {
      context.addIssue({ code: 'too_big', origin: 'array', maximum, inclusive: true });
      return z.NEVER;
    }
    const fault = value.findIndex((each) => !item.safeParse(each).success);
    return fault < 0 ? value : value.slice(0, fault + 1);
  };
  return z.preprocess(upToFirstFault, z.array(item).max(maximum));
}
