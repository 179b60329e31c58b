import type { Channel } from '@ajour/shared-domain/messages';
import { storeState } from '#core/directory';
import type { Context } from '#platform/calls';

export type OpenChannels = Record<Channel, boolean> & { isDemo: boolean };

export async function openChannels({ db, services }: Context): Promise<OpenChannels> {
  const { mail, telegram } = services.settings;
  const isDemo = (await storeState(db)) === 'demo';
  return { isDemo, mail: mail !== undefined && (!isDemo || mail.isForDemo), telegram: telegram !== undefined };
}
