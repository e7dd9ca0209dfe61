import { expect, test } from '@playwright/test';
import { writeFileSync } from 'node:fs';

/** Runs in the page: the middle of the button, or else the link, with this name, if it can be clicked. */
function findControl(name) {
  for (const control of ['button', 'a'].flatMap((tag) => [...document.querySelectorAll(tag)])) {
    if ((control.getAttribute('aria-label') ?? control.textContent).trim() !== name) continue;
    control.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

/** Runs in the page: how many colours the canvas in this element shows. A blank one has one. */
function countColours(selector) {
  const canvas = document.querySelector(`${selector} canvas`);
  if (!canvas?.width) return 0;
  const pen = new OffscreenCanvas(64, 64).getContext('2d');
  pen.drawImage(canvas, 0, 0, 64, 64);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 64).data.buffer)).size;
}

/** Generous, since nothing waits for it to pass and a busy machine must not fail a test. */
const PATIENCE = { timeout: 90_000, intervals: [50, 100, 250] };
export const eventually = (read, message?) => expect.poll(read, { ...PATIENCE, message });

/** The one tab of Firefox or WebKit. It is enough like Playwright's page for the tests' clock. */
export class Tab {
  #driver;
  #relay;
  #context = {
    pages: () => [this],
    on() {},
    addInitScript: (script) => {
      this.#relay.scripts.add(script);
      return { dispose: () => this.#relay.scripts.delete(script) };
    },
  };

  constructor(driver, relay) {
    this.#driver = driver;
    this.#relay = relay;
  }

  context() {
    return this.#context;
  }

  evaluate(script, argument?) {
    return this.#driver.evaluate(script, argument);
  }

  /** Goes to a page, and waits for its scripts to start. */
  async open(path) {
    await this.#driver.goto(this.#relay.url + path);
    await eventually(() => this.text('#svelte-announcer'), `${path} starts`).not.toBeNull();
  }

  /** It is null where there is no such element. */
  text(selector) {
    return this.evaluate((css) => document.querySelector(css)?.textContent ?? null, selector);
  }

  /** A figure above the field, such as Score. */
  figure(label) {
    return this.evaluate((start) => {
      const terms = [...document.querySelectorAll('dt')];
      const term = terms.find(({ textContent }) => textContent.trim().startsWith(start));
      return term?.parentElement.querySelector('dd').textContent;
    }, label);
  }

  async expectPicture(selector) {
    const colours = () => this.evaluate(countColours, selector);
    await eventually(colours, `the colours in ${selector}`).toBeGreaterThan(20);
  }

  /** Waits for a button or link, and returns its place. */
  async find(name) {
    let place;
    await eventually(
      async () => (place = await this.evaluate(findControl, name)),
      name,
    ).toBeTruthy();
    return place;
  }

  async click(name) {
    const { x, y } = await this.find(name);
    await this.#driver.click(x, y);
  }

  /** Keeps a key down while `work` is done. */
  async hold(key, work) {
    await this.#driver.keyDown(key);
    await work();
    await this.#driver.keyUp(key);
  }

  async press(...keys) {
    for (const key of keys) await this.hold(key, () => {});
  }

  /** Does `work`, and returns the API's reply to the POST that it leads to. */
  async replyTo(pathEnd, work) {
    const { replies } = this.#relay;
    replies.length = 0;
    await work();
    const find = () => replies.find(({ path }) => path.endsWith(pathEnd));
    await eventually(find, `a reply to ${pathEnd}`).toBeDefined();
    return JSON.parse(find().text);
  }

  async screenshot(name) {
    writeFileSync(test.info().outputPath(`${name}.png`), await this.#driver.screenshot());
  }
}
