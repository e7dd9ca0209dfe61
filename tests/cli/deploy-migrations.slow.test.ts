// A deploy's migrations, by the real wrangler on a local D1.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { migrateRemote } from '../../scripts/cloudflare/migrate';
import { Wrangler } from '../../scripts/cloudflare/wrangler';
import { scratchFolder } from './support/command';

class LocalWrangler extends Wrangler {
  run(command) {
    return super.run(command.map((word) => (word === '--remote' ? '--local' : word)));
  }
}

const COUNTER = `CREATE TABLE counts (total INTEGER);
INSERT INTO counts VALUES (0);
CREATE TRIGGER count_notes AFTER INSERT ON notes
BEGIN
  UPDATE counts SET total = total + 1;
END;
INSERT INTO notes VALUES ('two
lines');
-- The file ends in a comment.`;

test("migrations carry on from wrangler's own, and one that fails leaves nothing", () => {
  const folder = scratchFolder();
  const add = (name, sql) => writeFileSync(join(folder, name), sql);
  const wrangler = new LocalWrangler(scratchFolder());
  const database = { binding: 'DB', database_name: 'notes', database_id: 'notes' };
  wrangler.configure({ d1_databases: [{ ...database, migrations_dir: folder }] });
  const read = (...queries) =>
    wrangler
      .json(['d1', 'execute', 'DB', '--local', '--json', '--command', queries.join(';')])
      .map(({ results }) => results.flatMap(Object.values));
  const history = 'SELECT name FROM d1_migrations ORDER BY id';

  add('0001_notes.sql', 'CREATE TABLE notes (text TEXT);');
  wrangler.run(['d1', 'migrations', 'apply', 'DB', '--local']);

  add('0002_counter.sql', COUNTER.replaceAll('\n', '\r\n'));
  add('0003_more.sql', "INSERT INTO notes VALUES ('lost'); INSERT INTO missing VALUES (1);");
  add('0004_last.sql', "INSERT INTO notes VALUES ('last');");
  expect(() => migrateRemote(wrangler, 'DB', folder)).toThrow(/0003_more.*no such table: missing/s);
  expect(read(history, 'SELECT text FROM notes')).toEqual([
    ['0001_notes.sql', '0002_counter.sql'],
    ['two\nlines'],
  ]);

  add('0003_more.sql', "INSERT INTO notes VALUES ('mended');");
  migrateRemote(wrangler, 'DB', folder);
  expect(read(history, 'SELECT text FROM notes', 'SELECT total FROM counts')).toEqual([
    ['0001_notes.sql', '0002_counter.sql', '0003_more.sql', '0004_last.sql'],
    ['two\nlines', 'mended', 'last'],
    [3],
  ]);
});
