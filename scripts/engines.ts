import { findOnPath } from './tools';

/** Safari's and Firefox's JavaScript engines. `shell` is missing where one is not installed. */
export const OTHER_ENGINES = [
  {
    name: 'JavaScriptCore',
    shell: findOnPath(['jsc']),
    debianPackage: 'libjavascriptcoregtk-4.0-bin',
  },
  { name: 'SpiderMonkey', shell: findOnPath(['js102']), debianPackage: 'libmozjs-102-dev' },
];

const firefox = findOnPath(['firefox-esr']);
const webKitDriver = findOnPath(['Xvfb']) && findOnPath(['WebKitWebDriver']);

/** The whole browsers. `program` is missing where one is not installed. */
export const OTHER_BROWSERS = [
  { name: 'Firefox', program: firefox, debianPackages: 'firefox-esr' },
  { name: 'WebKit', program: webKitDriver, debianPackages: 'webkit2gtk-driver and xvfb' },
];
