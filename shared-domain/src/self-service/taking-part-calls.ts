import * as z from 'zod';
import { defineCall, field, noInput } from '../api';
import { ownScope, whose } from './own-scope';

const openFund = z.object({
  id: field.id,
  name: z.string(),
  /** Plain text. */
  purpose: z.string().nullable(),
  goal: field.total.nullable(),
  /** Null without a goal, and while so few have given that the sum would tell what they gave. */
  raised: field.total.nullable(),
});

export const listOpenFunds = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/Funds',
  summary: "The funds of the caller's church, with what each is for and how far it has come",
  input: noInput,
  output: z.array(openFund),
});

const openActivity = z.object({
  activityId: field.id,
  name: z.string(),
  start: z.string(),
  finish: z.string(),
  description: z.string().nullable(),
  location: z.string().nullable(),
  /** Null for no limit. At 0, signing up joins the reserve list. */
  placesLeft: z.int().nullable(),
  /** Null where this person's hours would count toward no target. */
  hourlyRate: field.total.nullable(),
  /** The value of working from start to finish. Null too for what lasts longer than a working day. */
  worth: field.total.nullable(),
});
export type OpenActivity = z.input<typeof openActivity>;

export const listOpenActivities = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/OpenActivities',
  summary: 'What the caller, or their child, can still sign up for, by start',
  input: whose,
  output: z.object({ personId: field.id, activities: z.array(openActivity) }),
});
