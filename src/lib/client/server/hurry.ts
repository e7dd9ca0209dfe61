/** A run keeps its seal through a few seconds of delay, which is too little to wait out a silence. */
const COPY_AFTER_MS = [1000, 2000, 3000, 4000];

/** Makes a request whose delay counts against the seal, and copies of it while it has no answer. */
export function hurry<Value>(attempt: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    let isOver = false;
    function tryOnce(): void {
      if (isOver) return;
      void attempt()
        .then(resolve, reject)
        .finally(() => (isOver = true));
    }
    tryOnce();
    for (const ms of COPY_AFTER_MS) setTimeout(tryOnce, ms);
  });
}
