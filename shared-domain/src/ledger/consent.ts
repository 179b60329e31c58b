import * as z from 'zod';
import { field } from '../api';

export const shownVersions = z
  .array(z.object({ id: field.id, version: field.id }))
  .max(5000)
  .optional()
  .meta({ description: 'The targets as they were shown. If one has changed since, all are refused' });

type Shown = { id: number; version: number };

/** What a confirmation sends for the targets that it showed. */
export function asShown(targets: readonly Shown[]): { ids: number[]; versions: Shown[] } {
  return { ids: targets.map(({ id }) => id), versions: targets.map(({ id, version }) => ({ id, version })) };
}

export const shownAmount = field.total
  .optional()
  .meta({ description: 'The amount as it was shown. If it has changed since, the call is refused' });

export const shownDeclaration = z
  .string()
  .max(100_000)
  .optional()
  .meta({ description: 'The declaration as it was read. If it has changed since, the acceptance is refused' });

/** Where a proposal or a member target stands. `Active` is derived: confirmed, and something is paid. */
export const TARGET_STATUS = { Pending: 0, AwaitsParentApproval: 1, Confirmed: 2, Active: 3, Archived: 4 } as const;
export type TargetStatusName = keyof typeof TARGET_STATUS;
export type TargetStatus = (typeof TARGET_STATUS)[TargetStatusName];

export function targetStatusName(status: TargetStatus): TargetStatusName {
  return (Object.keys(TARGET_STATUS) as TargetStatusName[]).find((name) => TARGET_STATUS[name] === status) ?? 'Pending';
}

export function isAccepted(status: TargetStatus): boolean {
  return status === TARGET_STATUS.Confirmed || status === TARGET_STATUS.Active;
}

export const AWAITING_ACCEPTANCE: readonly TargetStatus[] = [TARGET_STATUS.Pending, TARGET_STATUS.AwaitsParentApproval];

export function awaitsAcceptance(status: TargetStatus): boolean {
  return AWAITING_ACCEPTANCE.includes(status);
}
