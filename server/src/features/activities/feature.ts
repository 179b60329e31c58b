import * as calls from '@ajour/shared-domain/activities';
import { getIncomeSharing, shareIncome, unshareIncome } from '@ajour/shared-domain/month-end';
import { type Feature, route } from '#platform/calls';
import { calendarFile } from './calendar-file';
import { activityDetails } from './details';
import { activityHoldings } from './holdings';
import { approve, withdraw } from './hours/approvals';
import { enterHours, removeHours } from './hours/hours';
import { countToApprove, findHours } from './hours/hours-list';
import { unapprovedHours } from './hours/unapproved-hours';
import { share, sharingOf, unshare } from './income/sharing';
import { overview } from './overview';
import { findCandidates } from './registrations/candidates';
import {
  addParticipants,
  changeComment,
  listRegistrations,
  register,
  removeParticipants,
} from './registrations/registrations';
import { activityFinder, hourEvents } from './search';
import { addActivity, changeActivity, removeActivity } from './setup';

export const activitiesFeature: Feature = {
  holdings: activityHoldings,
  finders: [activityFinder],
  timeline: hourEvents,
  openItems: [{ code: 'openHours', count: unapprovedHours }],
  routes: [
    route(calls.listActivities, overview),
    route(calls.getActivity, activityDetails),
    route(calls.getActivityCalendar, calendarFile),
    route(calls.createActivity, addActivity),
    route(calls.updateActivity, changeActivity),
    route(calls.deleteActivity, removeActivity),

    route(calls.listRegistrations, listRegistrations),
    route(calls.register, register),
    route(calls.updateRegistration, changeComment),
    route(calls.unregister, (ctx, { id, registrationId }) =>
      removeParticipants(ctx, { id, registrationIds: [registrationId] }),
    ),
    route(calls.listCandidates, findCandidates),
    route(calls.addParticipants, addParticipants),
    route(calls.removeParticipants, removeParticipants),

    route(calls.setHours, enterHours),
    route(calls.clearHours, removeHours),
    route(calls.listHours, findHours),
    route(calls.countHoursToApprove, countToApprove),
    route(calls.approveHours, approve, { isHeavy: (_ctx, { registrations }) => registrations.length > 20 }),
    route(calls.withdrawApprovals, withdraw),

    route(getIncomeSharing, sharingOf),
    route(shareIncome, share, { isHeavy: () => true }),
    route(unshareIncome, unshare, { isHeavy: () => true }),
  ],
};
