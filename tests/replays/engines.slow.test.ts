import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { OTHER_ENGINES } from '../../scripts/engines';
import { bundle, expectSameAsNode } from './recorded';

test.for(OTHER_ENGINES)(
  '$name reaches the same final states as Node',
  ({ shell, debianPackage }) => {
    expect(shell, `Its shell is not installed. Debian's ${debianPackage} has it`).toBeDefined();
    const folder = mkdtempSync(join(tmpdir(), 'replays-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'replays.js');
    writeFileSync(
      file,
      bundle((states) => `print(${states})`, 'iife'),
    );
    expectSameAsNode(execFileSync(shell, [file], { encoding: 'utf8', maxBuffer: 2 ** 26 }));
  },
);
