import * as z from 'zod';
import { defineCall, field, MAX_PAGE_SIZE, noInput, noOutput, pageOf, pageTotals, paging } from '../api';
import { shownAmount } from '../ledger';
import { forMembers } from './audience';
import { registration, timeWorked } from './registration';

export const setHours = defineCall({
  ...forMembers,
  method: 'PUT',
  path: '/api/Activities/{id}/Hours',
  summary: 'Enter the time that one or several participants worked. Where no approval is needed, this books it',
  input: timeWorked.extend({ id: field.id, registrationIds: field.ids }),
  output: z.array(registration),
});

export const clearHours = defineCall({
  ...forMembers,
  method: 'POST',
  path: '/api/Activities/{id}/Hours/Clear',
  summary: 'Remove hours that were entered by mistake',
  input: z.object({ id: field.id, registrationIds: field.ids }),
  output: z.array(registration),
});

export const workedHours = registration.extend({ activityName: z.string(), activityDate: z.string() });
export type WorkedHours = z.input<typeof workedHours>;

export const listHours = defineCall({
  ...forMembers,
  method: 'GET',
  path: '/api/ActivityHours',
  summary: 'Unapproved or approved hours on the activities that the caller organises in the current team',
  input: paging.extend({ isApproved: z.boolean().optional() }),
  reply: 'page',
  output: pageOf(workedHours, pageTotals),
});

export const countHoursToApprove = defineCall({
  ...forMembers,
  method: 'GET',
  path: '/api/ActivityHours/Count',
  summary: "How many participants' hours await an approval that the caller can give",
  input: noInput,
  output: z.int(),
});

export const approveHours = defineCall({
  ...forMembers,
  method: 'POST',
  path: '/api/ActivityHours/Approve',
  summary: 'Approve and book hours, all or none. With `minutes`, hours that have changed since are refused',
  input: z.object({
    registrations: z
      .array(z.object({ registrationId: field.id, minutes: z.int().optional(), shownAmount }))
      .min(1)
      .max(MAX_PAGE_SIZE),
  }),
  output: noOutput,
});

export const withdrawApprovals = defineCall({
  ...forMembers,
  method: 'POST',
  path: '/api/ActivityHours/Withdraw',
  summary: 'Withdraw approvals and remove their ledger entries, all or none',
  input: z.object({ registrationIds: field.ids }),
  output: noOutput,
});
