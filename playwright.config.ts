import { defineConfig } from '@playwright/test';

/** A test's tag, or its file's name. */
const SLOW = /@slow|\.slow\.spec\.ts/;

/** This list replaces Playwright's own, so it repeats those of them that matter here. */
const UNWANTED_FEATURES = [
  // The address bar's pop-ups are pages too, and loading them for each test costs half a second.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI'],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'AvoidCorsURLLoaderRestartOnRedirect'],
  ...['DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable'],
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying'],
  ...['OptimizationHints', 'PaintHolding', 'PreconnectToSearch', 'ThirdPartyStoragePartitioning'],
];

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  projects: [
    { name: 'fast', grepInvert: SLOW },
    { name: 'slow', grep: SLOW },
  ],
  // Generous, since no test waits for these to pass and a busy machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // Each worker has a browser and a server of its own.
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    // Painting the backdrop costs more than the game. FULL_MOTION brings it back.
    contextOptions: { reducedMotion: 'reduce' },
    // Only the offline tests want one; it would hide the others' requests from them.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: process.env.CHROME_PATH,
      args: [
        // Where there is no GPU, Chromium would emulate one, at several times the cost.
        '--disable-gpu',
        `--disable-features=${UNWANTED_FEATURES}`,
        // As in a room with no internet: only the name that self-host.spec.ts uses resolves.
        '--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--no-proxy-server',
      ],
    },
  },
});
