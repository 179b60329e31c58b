import * as z from 'zod';
import { workedHours } from '../activities';
import { defineCall, download, field, noInput, noOutput } from '../api';
import { getOwnStandings } from '../leagues';
import { personFields } from '../people';
import { ownScope, whose } from './own-scope';

const membership = z.object({
  team: z.object({ currency: z.string(), timeZone: z.string(), today: z.string() }),
  season: z.object({ name: z.string(), from: z.string(), to: z.string(), endTargetDate: z.string() }).nullable(),
  supportEmail: z.string().nullable(),
  /** Null when there is no draw, or once this login has dismissed it. */
  giftDraw: z.object({ date: z.string(), text: z.string() }).nullable(),
});
export type Membership = z.input<typeof membership>;

export const getMembership = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me',
  summary: "The caller's own team, the current club season, and a gift draw to announce",
  input: noInput,
  output: membership,
});

const ownClub = z.object({
  name: z.string(),
  /** What the money is for, in the club's own words. */
  purpose: z.string().nullable(),
  season: z.object({ id: field.id, name: z.string() }).nullable(),
  /** Null while the standings are hidden, and where too few are counted. */
  figures: z
    .object({
      status: z.number(),
      onTrackShare: z.number(),
      counted: z.int(),
      onTrack: z.int(),
      members: z.int(),
      totalTarget: field.total,
      totalPaid: field.total,
    })
    .nullable(),
  standings: getOwnStandings.output,
});
export type OwnClub = z.input<typeof ownClub>;

export const getOwnClub = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/Club',
  summary: "Today's status of one's club and its league teams, or null for someone in no club",
  input: whose,
  output: ownClub.nullable(),
});

export const ownActivity = workedHours
  .pick({ activityId: true, activityName: true, state: true, reservePosition: true, minutes: true, hoursState: true })
  .extend({
    start: z.string(),
    finish: z.string(),
    location: z.string().nullable(),
    isCancelled: field.flag,
    isFinished: z.boolean(),
  });
export type OwnActivity = z.input<typeof ownActivity>;

export const listOwnActivities = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/Activities',
  summary: "One's registrations and hours, from twelve months ago onward, by start",
  input: whose,
  output: z.array(ownActivity),
});

export const updateOwnContact = defineCall({
  ...ownScope,
  method: 'PUT',
  path: '/api/Me/Contact',
  summary: "Change the caller's own contact details. The sign-in name stays, and so does a field that is left out",
  input: personFields.pick({
    email: true,
    cellPhone: true,
    address1: true,
    address2: true,
    postalCode: true,
    city: true,
    country: true,
  }),
  output: noOutput,
});

export const downloadOwnData = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/Data',
  summary: 'All that is held on the caller, or on their child, as a JSON file',
  input: whose,
  reply: 'file',
  output: download,
});
