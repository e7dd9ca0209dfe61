/** Whether frames come late even at the lowest resolution, so that the picture goes without ornament. */
export let plain = false;

/** Called before a canvas is painted. */
export function setPlain(value: boolean): void {
  plain = value;
}
