type Fields = Record<string, string | number | undefined>;

// One line of JSON for each event. No key, player, address or name may be among its fields.

export function logEvent(event: string, fields: Fields): void {
  console.log(JSON.stringify({ event, ...fields }));
}

/** A failure of the Worker, or of something that it depends on. */
export function logFault(event: string, fields: Fields): void {
  console.error(JSON.stringify({ event, ...fields }));
}
