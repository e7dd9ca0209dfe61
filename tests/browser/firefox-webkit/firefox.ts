import { launch } from 'puppeteer-core';

/** Beyond the many that Puppeteer and Firefox turn off under automation. */
const NO_CALLS_HOME = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

/** Whatever else it asks of the internet goes to the relay, which refuses it. */
function proxyAt(url) {
  const { hostname, port } = new URL(url);
  return {
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
  };
}

/** Starts Firefox, which speaks WebDriver BiDi. webkit.ts returns the same commands. */
export async function startFirefox({ program, env, viewport, relayUrl, onEnd }) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: program,
    env,
    defaultViewport: viewport,
    extraPrefsFirefox: { ...NO_CALLS_HOME, ...proxyAt(relayUrl) },
    // The test's own limit is the only one.
    timeout: 0,
  });
  onEnd(() => browser.close());
  // The first tab leaves the focus in the address bar, and a game without it starts paused.
  const page = await browser.newPage();
  await page.bringToFront();

  return {
    version: await browser.version(),
    goto: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    screenshot: () => page.screenshot(),
  };
}
