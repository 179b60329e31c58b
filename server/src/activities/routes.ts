import * as calls from '@ajour/shared-domain/activities';
import { type Route, route } from '../calls/route';
import { approve, withdraw } from './approvals';
import { calendarFile } from './calendar-file';
import { findCandidates } from './candidates';
import { activityDetails } from './details';
import { enterHours, removeHours } from './hours';
import { countToApprove, findHours } from './hours-list';
import { overview } from './overview';
import { addParticipants, changeComment, listRegistrations, register, removeParticipants } from './registrations';
import { addActivity, changeActivity, removeActivity } from './setup';

export const activityRoutes: Route[] = [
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
  route(calls.approveHours, approve),
  route(calls.withdrawApprovals, withdraw),
];
