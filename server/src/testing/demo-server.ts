import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { demoLoginName, findLoginNamed, issueApiToken } from '#core/directory';
import { Context } from '#platform/calls';
import { createClock } from '#platform/clock';
import { openStore } from '#platform/database';
import { buildApp } from '../app/build-app';
import { createServices } from '../app/create-services';
import { fillWithDemo } from '../app/demo/demo-store';

const settings = {
  publicUrl: 'http://127.0.0.1',
  allowedOrigins: [],
  allowOverrides: false,
  rateLimit: 0,
  trustProxy: false,
  features: [],
  secretKey: 'the key of the demo in screen tests',
};
const scratch = () => mkdtempSync(join(process.env.AJOUR_TEST_FOLDER, 'screens-'));
const servicesOn = async (data: string) =>
  createServices({ store: await openStore({ data }), clock: createClock('2025-05-15'), root: data, settings });

let template: Promise<string> | undefined;

async function seedTemplate(): Promise<string> {
  const data = scratch();
  const services = await servicesOn(data);
  await fillWithDemo(services, { reset: false });
  await services.store.close();
  return data;
}

/** A copy of the demo on a free port, for one test of a screen. Its today is 2025-05-15. */
export async function startDemoServer(role: string) {
  template ??= seedTemplate();
  const data = scratch();
  cpSync(await template, data, { recursive: true });
  const services = await servicesOn(data);
  const app = await buildApp(services);
  const tokenOf = async (persona: string) => {
    const login = await findLoginNamed(services.store.read, demoLoginName(persona));
    return Context.system(services).write((ctx) => issueApiToken(ctx, { loginId: login.id }));
  };
  return {
    url: await app.listen({ host: '127.0.0.1', port: 0 }),
    token: await tokenOf(role),
    tokenOf,
    async stop() {
      app.server.closeAllConnections();
      await app.close();
      await services.store.close();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
