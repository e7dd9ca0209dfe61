const PREFIX = 'arcade.';

/** Private mode and full disks throw. Play goes on without being remembered. */
function tryStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** `read` throws if the saved value is damaged, which is then set aside rather than overwritten. */
export function load<Value>(key: string, read: (saved: unknown) => Value): Value | undefined {
  const text = tryStorage((storage) => storage.getItem(PREFIX + key));
  if (typeof text !== 'string') return undefined;
  try {
    return read(JSON.parse(text));
  } catch {
    tryStorage((storage) => {
      storage.setItem(`${PREFIX}damaged.${key}`, text);
      storage.removeItem(PREFIX + key);
    });
    return undefined;
  }
}

export function save(key: string, value: unknown): void {
  tryStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(value)));
}

export function forget(key: string): void {
  tryStorage((storage) => storage.removeItem(PREFIX + key));
}

export function keysStarting(start: string): string[] {
  return (tryStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** Calls back when another tab changes `key`. */
export function watch(key: string, changed: () => void): void {
  addEventListener('storage', (event) => {
    if (event.key === PREFIX + key) changed();
  });
}

/** Throws unless `saved` has these fields, of these types. */
export function withFields<Value>(
  saved: unknown,
  fields: { [Name in keyof Value]?: 'string' | 'number' | 'boolean' | 'object' },
): Value {
  for (const [name, type] of Object.entries(fields)) {
    if (typeof (saved as Record<string, unknown>)[name] !== type) {
      throw new TypeError(`The saved field "${name}" is not of type ${type}.`);
    }
  }
  return saved as Value;
}
