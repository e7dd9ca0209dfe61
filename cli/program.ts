import { Command, InvalidArgumentError, Option } from 'commander';
import { audit, check, verify } from './checks/commands';
import type { ServeOptions } from './serve';

const DEFAULT_PORT = 8787;
const MAX_PORT = 65_535;

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${MAX_PORT}.`);
}

export const program = new Command('replay-arcade').description(
  'Canvas games whose scores are verified by replaying the inputs.',
);

program
  .command('serve')
  .description('serve the site and the API on local workerd and D1')
  .option('--port <number>', 'the port; 0 picks a free one', parsePort, DEFAULT_PORT)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .addOption(new Option('--lan', 'open it to this network, with a QR code').conflicts('host'))
  .option('--data <folder>', 'where scores and open runs are kept', '.data')
  .action(async (options: ServeOptions) => {
    // Loaded on demand, so that --help does not wait for wrangler.
    const { serve } = await import('./serve');
    await serve(options).catch((error: Error) => program.error(`error: ${error.message}`));
  });

program
  .command('verify')
  .description('replay one run and print its score; exit 1 unless it is verified')
  .argument('<file|url>', 'a replay file, or a share link')
  .option('--json', 'print the finding as JSON')
  .action(verify);

program
  .command('audit')
  .description("replay every run on a site's boards; exit 1 on a mismatch or an error")
  .argument('<url>', 'the site')
  .option('--json', 'print the findings as JSON')
  .action(audit);

program
  .command('check')
  .description('play a run on a site, open its link and card, and erase it; exit 1 if a step fails')
  .argument('<url>', 'the site')
  .option('--json', 'print the steps as JSON')
  .action(check);
