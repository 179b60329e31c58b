import * as calls from '@ajour/shared-domain/messages';
import { type Feature, route } from '#platform/calls';
import { notifyHoldings } from './holdings';
import { mailLinks } from './notices/account-link-mail';
import { openChannels } from './open-channels';
import { disconnectOwn, listUsers, ownStatus } from './telegram/chats';
import { createOwnLink } from './telegram/connect';
export const notifyFeature: Feature = {
  holdings: notifyHoldings,
  routes: [
    route(calls.getDeliveryChannels, (ctx) => {
      ctx.acrossTeams();
      return openChannels(ctx);
    }),
    route(calls.mailAccountLinks, mailLinks),
    route(calls.getTelegramStatus, ownStatus),
    route(calls.createTelegramLink, createOwnLink, { transaction: 'own' }),
    route(calls.disconnectTelegram, disconnectOwn),
    route(calls.listTelegramUsers, listUsers),
  ],
};
