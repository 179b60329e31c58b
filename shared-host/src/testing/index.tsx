import { createClient } from '@ajour/shared-auth/host';
import type { CallApi } from '@ajour/shared-domain/api';
import { CONTRACT_VERSION, type HostSettings, remoteDescription, withLabels } from '@ajour/shared-domain/federation';
import { problemTexts, setLocale, uiTexts } from '@ajour/shared-ui';
import { cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { create } from 'zustand';
import type { Remote } from '../define-remote';
import { createRoutes, type Host, HostProviders, hostTexts } from '../frame';
import { addNotification, dismiss } from '../notifications';
import { useSelections } from '../selections';

export { breakNextWrite } from './break-next-write';

interface Options {
  /** A role of the demo, such as `clubAdmin` or `member`. */
  as: string;
  path: string;
  /** Runs before the screen is drawn. */
  prepare?(api: CallApi, apiAs: (role: string) => Promise<CallApi>): Promise<unknown>;
}

let stop: (() => Promise<void>) | undefined;
afterEach(async () => {
  cleanup();
  await stop?.();
  stop = undefined;
});

/** Draws a remote in the real frame, on a real server with its own copy of the demo. `json` is its `remote.json`. */
export async function renderRemote(remote: Remote, json: object, { as, path, prepare }: Options) {
  // The test environment supplies this, since a server cannot run inside jsdom.
  const server = await globalThis.startDemoServer(as);
  stop = server.stop;
  const settings = (await (await fetch(`${server.url}/settings.json`)).json()) as HostSettings;
  const state = create(() => ({ status: 'signedIn', subject: as }));
  const session = {
    useState: state,
    accessToken: async () => server.token,
    confirm: () => undefined,
  } as unknown as Host['session'];
  const client = createClient({
    apis: settings.apis,
    tokens: session,
    onWarning: (problem, fallback) => addNotification('warning', { problem, fallback }),
  });
  const api: CallApi = (call, input) => client.send(call, input, { teamId: 1 });
  /** Makes calls as another role of the demo. */
  const apiAs = async (role: string): Promise<CallApi> => {
    const token = await server.tokenOf(role);
    const tokens = { ...session, accessToken: async () => token };
    const other = createClient({ apis: settings.apis, tokens, onWarning: () => undefined });
    return (call, input) => other.send(call, input, { teamId: 1 });
  };
  await prepare?.(api, apiAs);

  const description = remoteDescription.parse({
    name: 'mfe-test',
    version: '1',
    contractVersion: CONTRACT_VERSION,
    calls: [],
    ...withLabels(json),
  });
  const host: Host = {
    settings,
    session,
    client,
    remotes: [{ ...description, url: '/' }],
    loadRemote: async () => remote,
  };
  useSelections.setState(useSelections.getInitialState(), true);
  dismiss();
  await setLocale('en-GB');
  await Promise.all([uiTexts, problemTexts, hostTexts].map(({ load }) => load()));
  // Compiling a screen for the first time must not count toward the frame's time limit.
  await Promise.all(Object.values(remote.screens).map((load) => load()));

  const router = createMemoryRouter(createRoutes(host.remotes), { initialEntries: [path] });
  render(
    <HostProviders host={host}>
      <RouterProvider router={router} />
    </HostProviders>,
  );
  const user = userEvent.setup({ delay: null });
  return {
    user,
    api,
    apiAs,
    router,
    /** Types a `yyyy-MM-dd` date into the date field with this label. */
    async typeDate(label: string, date: string) {
      await user.click(within(screen.getByRole('group', { name: label })).getAllByRole('spinbutton')[0]);
      await user.keyboard(date.split('-').reverse().join(''));
    },
  };
}
