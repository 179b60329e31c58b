import * as z from 'zod';
import { defineCall, download, field, noOutput, pageOf, pageTotals, paging } from '../api';
import { activity, activityFields, overviewItem } from './activity';
import { forAdministrators, forMembers } from './audience';

const one = z.object({ id: field.id });

export const listActivities = defineCall({
  ...forMembers,
  method: 'GET',
  path: '/api/Activities',
  summary: "The current team's activities that the caller may see, and other teams' that are open to everybody",
  isAcrossTeams: true,
  input: paging.extend({ isFinished: z.boolean().optional() }),
  reply: 'page',
  output: pageOf(overviewItem, pageTotals),
});

export const getActivity = defineCall({
  ...forMembers,
  method: 'GET',
  path: '/api/Activities/{id}',
  summary: 'An activity, and where the caller and their children stand in it',
  input: one,
  output: activity,
});

export const getActivityCalendar = defineCall({
  ...forMembers,
  method: 'GET',
  path: '/api/Activities/{id}/Calendar',
  summary: 'An activity as an iCalendar file',
  input: one,
  reply: 'file',
  output: download,
});

export const createActivity = defineCall({
  ...forAdministrators,
  method: 'POST',
  path: '/api/Activities',
  summary: 'Create an activity in the given team, or else the current one',
  input: activityFields.extend({ teamId: field.id.optional() }),
  output: activity,
});

export const updateActivity = defineCall({
  ...forAdministrators,
  method: 'PUT',
  path: '/api/Activities/{id}',
  summary: 'Change, cancel or reinstate an activity. A field that is left out stays as it is',
  input: activityFields.partial().extend({ id: field.id, version: field.version, isCancelled: field.flag.optional() }),
  output: activity,
});

export const deleteActivity = defineCall({
  ...forAdministrators,
  method: 'DELETE',
  path: '/api/Activities/{id}',
  summary: 'Delete an activity that has no approved hours, with its registrations',
  input: one,
  output: noOutput,
});
