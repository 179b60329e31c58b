import * as calls from '@ajour/shared-domain/messages';
import { hasManyPeople } from '#core/directory';
import { type Context, type Feature, route } from '#platform/calls';
import { audiencesOf } from './audiences';
import { describeMessage, listHistory } from './history';
import { messageHoldings } from './holdings';
import { attachmentOf, inboxOf, markRead, unreadCount } from './inbox';
import { preview } from './preview';
import { listRecipients } from './recipients';
import { retry, send } from './send';
import { messageEvents } from './timeline';

/** An audience can be all of a team. */
const isHeavy = async (ctx: Context): Promise<boolean> => hasManyPeople(ctx.db, (await ctx.currentTeam()).id);

export const messagesFeature: Feature = {
  holdings: messageHoldings,
  timeline: messageEvents,
  routes: [
    route(calls.listAudiences, audiencesOf),
    route(calls.previewMessage, preview, { transaction: 'own', isHeavy }),
    route(calls.sendMessage, send, { isHeavy }),
    route(calls.listMessages, listHistory),
    route(calls.getMessage, describeMessage),
    route(calls.listMessageRecipients, listRecipients),
    route(calls.retryMessage, retry),

    route(calls.listInbox, inboxOf),
    route(calls.countUnread, unreadCount),
    route(calls.markInboxRead, markRead),
    route(calls.getInboxAttachment, attachmentOf),
  ],
};
