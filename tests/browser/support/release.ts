import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const inlineScriptHashes = (html) =>
  [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, script]) =>
    createHash('sha256').update(script).digest('base64'),
  );

/** Does to the site what a new build would: another version, and another path for every built file. */
function rebuild(assets) {
  const { version } = JSON.parse(readFileSync(join(assets, '_app/version.json'), 'utf8'));
  renameSync(join(assets, '_app/immutable'), join(assets, '_app/next'));
  for (const name of readdirSync(assets, { recursive: true })) {
    if (!/\.(html|js|json|css)$/.test(name)) continue;
    const before = readFileSync(join(assets, name), 'utf8');
    let after = before.replaceAll(version, 'next').replaceAll('_app/immutable', '_app/next');
    // A page's policy allows its inline scripts by their hashes.
    if (name.endsWith('.html')) {
      const hashes = inlineScriptHashes(after);
      for (const [index, old] of inlineScriptHashes(before).entries())
        after = after.replace(old, hashes[index]);
    }
    writeFileSync(join(assets, name), after);
  }
}

/** Has the test server, at the same address and with the same data, serve a later release. */
export async function withNextRelease(server, work) {
  const assets = join(server.root, 'dist/assets');
  try {
    await server.stop();
    rebuild(assets);
    await server.start();
    await work();
  } finally {
    // The next test starts it again.
    await server.stop();
    rmSync(assets, { recursive: true });
    cpSync('dist/assets', assets, { recursive: true });
  }
}
