import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { LaunchOptions } from '@playwright/test';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
/** The same engine without the window around it, which opens a page with much less work. */
const HEADLESS_SHELL = 'chromium-headless-shell';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** A journey's pages live for seconds, too short for the best compiler or a process for each site to pay off. */
const SHORT_LIVED = [
  '--js-flags=--no-opt --min-semi-space-size=32',
  '--disable-site-isolation-trials',
  '--disable-software-rasterizer',
];

/** The browser that `CHROMIUM` names, or else the first of these that is on the path. */
function find(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

/** The browser as people have it, for pictures and timings. */
export function launchOptions(): LaunchOptions {
  return { executablePath: find([...BROWSERS, HEADLESS_SHELL]), args: QUIET };
}

/** The browser that gets through the journeys with the least work. */
export function journeyLaunchOptions(): LaunchOptions {
  return { executablePath: find([HEADLESS_SHELL, ...BROWSERS]), args: [...QUIET, ...SHORT_LIVED] };
}
