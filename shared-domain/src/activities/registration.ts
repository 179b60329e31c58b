import * as z from 'zod';
import { field, type Problem } from '../api';
import { divideHalfUp, type Money, money } from '../money';

export const REGISTRATION_STATES = ['registered', 'reserve'] as const;
export type RegistrationState = (typeof REGISTRATION_STATES)[number];

/** `counted` hours needed no approval, and so can still be corrected. */
export const HOURS_STATES = ['none', 'unapproved', 'approved', 'counted'] as const;
export type HoursState = (typeof HOURS_STATES)[number];

/** All that a participant learns of the others. */
export const participantName = z.object({
  registrationId: field.id,
  participantId: field.id,
  participantDisplayName: z.string(),
  state: z.enum(REGISTRATION_STATES),
  /** Whether the caller sees the people of the participant's own team. */
  seesPerson: z.boolean(),
});

export const registration = participantName.extend({
  activityId: field.id,
  registrationDateTimeLocal: z.string(),
  /** From 1, for someone on the reserve list. */
  reservePosition: z.int().nullable(),
  /** From another team than the activity. */
  isVisitor: z.boolean(),
  comment: z.string().nullable(),
  /** The whole time worked: 1 h 30 min is 90. */
  minutes: z.int(),
  hoursState: z.enum(HOURS_STATES),
  approvedById: field.id.nullable(),
  /** What the hours booked, or will book. Null without an entry, and for whoever may not see it. */
  amount: field.total.nullable(),
});
export type Registration = z.input<typeof registration>;

export const registrationComment = field.text(500).nullish();

export const MAX_HOURS = 23;
export const MAX_MINUTES = 59;

export const timeWorked = z.object({
  hours: z.int().min(0).max(MAX_HOURS).nullish(),
  minutes: z.int().min(0).max(MAX_MINUTES).nullish(),
});
export type TimeWorked = z.input<typeof timeWorked>;

export function totalMinutes({ hours, minutes }: TimeWorked): number {
  return (hours ?? 0) * 60 + (minutes ?? 0);
}

export function splitMinutes(total: number): { hours: number; minutes: number } {
  return { hours: Math.floor(total / 60), minutes: total % 60 };
}

/** Hours with 2 decimals, as a ledger shows them. */
export function decimalHours(minutes: number): number {
  return Math.round((minutes * 100) / 60) / 100;
}

export function timeWorkedProblems(time: TimeWorked): Problem[] {
  return totalMinutes(time) === 0 ? [{ code: 'noTimeWorked', field: 'minutes' }] : [];
}

/** From the minutes and not the rounded hours, so that it is rounded once. */
export function workValue(minutes: number, hourlyRate: Money): Money {
  return money(Number(divideHalfUp(BigInt(minutes) * BigInt(hourlyRate), 60n)));
}

export function isApproved({ hoursState }: { hoursState: HoursState }): boolean {
  return hoursState === 'approved' || hoursState === 'counted';
}
