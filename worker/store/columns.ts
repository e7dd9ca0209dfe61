// What a query says of the columns that it selects. That gives its rows their type, and every row
// is checked against it, so a wrong name or type fails the first test that reads one.
import { z } from 'zod';

export const text = z.string();
export const integer = z.int();
/** SQL's 0 or 1, as a boolean. */
export const flag = z.literal([0, 1]).transform(Boolean);
/** Milliseconds since 1970, as the API writes a time. */
export const time = integer.transform((ms) => new Date(ms).toISOString());
/** JSON of a shape that only a game knows, such as a setup. */
export const anyJson = text.transform((source): unknown => JSON.parse(source));
export const json = <Value>(schema: z.ZodType<Value>): z.ZodType<Value> => anyJson.pipe(schema);

/** By name. One that can be NULL is `.optional()`, and is then left out of its row. */
export type Columns = Record<string, z.ZodType>;
export type Row<Selected extends Columns> = z.output<z.ZodObject<Selected>>;

export function parseRow<Selected extends Columns>(
  columns: Selected,
  stored: Record<string, unknown>,
): Row<Selected> {
  const row: Record<string, unknown> = {};
  for (const name in columns) {
    if (!(name in stored)) throw new Error(`The query selects no column "${name}".`);
    const { data, error } = columns[name]!.safeParse(stored[name] ?? undefined);
    if (error) throw new Error(`The column "${name}" is wrong: ${error.issues[0]!.message}`);
    if (data !== undefined) row[name] = data;
  }
  return row as Row<Selected>;
}
