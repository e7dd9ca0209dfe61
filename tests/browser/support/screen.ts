/** For the memory benchmark: the page gets a frame, and its clock moves, only when told. */
export function installScreen() {
  const real = { request: requestAnimationFrame, cancel: cancelAnimationFrame };
  const waiting = new Map();
  let [lastId, now] = [0, 0];
  const epoch = Date.now();
  Date.now = () => epoch + Math.round(now);
  window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.showFrames = async (count, frameMs) => {
    // Real frames let the layout settle, which gives the canvas its size.
    for (let n = 0; n < 3; n++) await new Promise((shown) => real.request.call(window, shown));
    for (let n = 0; n < count; n++) {
      now += frameMs;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    }
  };
}
