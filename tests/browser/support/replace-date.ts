/** Makes `Date.now()` and `new Date()` tell the time that `read` returns. */
export function replaceDate(read) {
  Date.now = read;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, args, target) =>
      Reflect.construct(Real, args.length > 0 ? args : [read()], target),
  });
}
