import { readFile, stat } from 'node:fs/promises';
import { checkReplayFileSize, parseReplayFile } from '../../src/lib/protocol/replay-file';
import { FinishedRun } from '../../src/lib/protocol/schemas';
import { download, parseAddress, readApi, readAs } from '../site';
import { checkReplay, checkRun, type CheckResult, type OnProgress } from './replay';

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file, and a link starts with http:// or https://',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function readReplayFile(path: string): Promise<string> {
  try {
    checkReplayFileSize((await stat(path)).size);
    return await readFile(path, 'utf8');
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const problem = FILE_PROBLEMS[code];
    throw new Error(problem ? `Cannot read ${path}: ${problem}.` : message, { cause });
  }
}

function checkText(text: string, onProgress: OnProgress): CheckResult {
  const run = readAs(FinishedRun, text.trim());
  return run ? checkRun(run, [], onProgress) : checkReplay(parseReplayFile(text), onProgress);
}

/** Checks a replay file, on disk or on the web, or the run behind a share link. */
export async function verifySource(source: string, onProgress: OnProgress): Promise<CheckResult> {
  if (!/^\s*https?:\/\//i.test(source)) return checkText(await readReplayFile(source), onProgress);
  const url = parseAddress(source);
  const [, id] = /^\/r\/(\w[\w-]*)/i.exec(url.pathname) ?? [];
  if (id) return checkRun(await readApi(url, `runs/${id}`, FinishedRun), [], onProgress);
  return checkText((await download(url)).text, onProgress);
}
