import * as calls from '@ajour/shared-domain/reminders';
import { hasManyPeople } from '#core/directory';
import { type Context, type Feature, route } from '#platform/calls';
import { reminderHoldings } from './holdings';
import { listOwing } from './reminders/list';
import { describeSchedule, sendScheduledReminders } from './reminders/schedule';
import { exampleFor, remindThese } from './reminders/send';
import { saveSettings } from './settings';
import { sendThanks } from './thanks/cursors';
import { ownTopics, saveTopics } from './topics/topics';
import { serveUnsubscribe } from './topics/unsubscribe-page';

/** Finding who is behind works out the figures of a whole ledger. */
const isHeavy = async (ctx: Context): Promise<boolean> => hasManyPeople(ctx.db, (await ctx.currentTeam()).id);

export const remindersFeature: Feature = {
  holdings: reminderHoldings,
  chores: [sendThanks, sendScheduledReminders],
  serve: serveUnsubscribe,
  routes: [
    route(calls.listRemindable, listOwing, { isHeavy }),
    route(calls.previewReminder, exampleFor, { isHeavy }),
    route(calls.sendReminders, remindThese, { isHeavy }),
    route(calls.getReminderSettings, describeSchedule),
    route(calls.saveReminderSettings, async (ctx, input) => {
      await saveSettings(ctx, input);
      return describeSchedule(ctx, input);
    }),

    route(calls.getOwnTopics, ownTopics),
    route(calls.saveOwnTopics, saveTopics),
  ],
};
