import { type BrowserContext, test as base, expect } from '@playwright/test';
import { type Ajour, startAjour, startDemo } from './processes';

interface Fixtures {
  /** Starts a server with these flags, for this test alone. */
  start(...flags: string[]): Promise<Ajour>;
  /** A fresh demo whose today is 2025-05-15. */
  demo: Ajour;
  /** The console errors that the test causes on purpose. Any other, or a policy violation, fails it. */
  expectedErrors: RegExp[];
}

async function collectErrors(context: BrowserContext): Promise<string[]> {
  const errors: string[] = [];
  // A refusal that a script catches never reaches the console by itself.
  await context.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => console.error('Refused', event.violatedDirective, event.blockedURI))`,
  );
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
  });
  context.on('weberror', (error) => errors.push(String(error.error().stack)));
  return errors;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  start: async ({}, use) => {
    const servers: Ajour[] = [];
    await use(async (...flags) => {
      const server = await (flags[0] === '--demo' ? startDemo(...flags.slice(1)) : startAjour(...flags));
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.stop();
  },
  demo: async ({ start }, use) => use(await start('--demo')),
  expectedErrors: [
    async ({ context, start: _outlivesThePages }, use) => {
      const errors = await collectErrors(context);
      const expected: RegExp[] = [];
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
      for (const page of context.pages()) await page.goto('about:blank').catch(() => undefined);
    },
    { auto: true },
  ],
});

export { expect };
