const EVENT_WIDTH = 8;

/** An event of the Worker's as a person would read it: the time, then its values in order. */
function readable(line: string, at: Date): string {
  if (!line.startsWith('{"event":')) return line;
  const { event, ...fields } = JSON.parse(line) as { event: string };
  const details = Object.entries(fields).map(([name, value]) =>
    typeof value === 'number' ? `${name} ${value}` : value,
  );
  return [at.toTimeString().split(' ')[0], event.padEnd(EVENT_WIDTH), ...details].join('  ');
}

/** A terminal gets plain words; a file or a pipe gets the JSON. */
export function printLog({ level, message }: { level: string; message: string }): void {
  const stream = level === 'error' ? process.stderr : process.stdout;
  stream.write(`${stream.isTTY ? readable(message, new Date()) : message}\n`);
}
