import { useCall, useCan, useProfile } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { type ChecklistStep, getChecklist } from '@ajour/shared-domain/organizations';
import { useDashboardItems } from '@ajour/shared-host';
import { Skeleton } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface Place {
  permission: string;
  remote: string;
  /** One without a slash is under a club. */
  path: string;
}

const inClubs = (path: string): Place => ({ permission: 'clubs.manage', remote: 'mfe-clubs', path });
const inChurch = (tab: string): Place => ({
  permission: 'church.manage',
  remote: 'mfe-member-targets',
  path: `/administration/memberTargets/${tab}`,
});

/** The steps in their order, each with the places where it can be taken, the best one first. */
const STEPS: Record<ChecklistStep, Place[]> = {
  people: [{ permission: 'people.manage', remote: 'mfe-admin', path: '/administration/moveIn' }],
  season: [{ permission: 'association.manage', remote: 'mfe-clubs', path: '/configuration/clubs/clubSeasons' }],
  targetType: [inClubs('/configuration/clubTargetTypes')],
  proposals: [inClubs('proposals'), inChurch('memberTargets')],
  acceptances: [inClubs('proposals'), inChurch('memberTargets')],
  payments: [
    { permission: 'payments.match', remote: 'mfe-treasury', path: '/treasury/import' },
    inClubs('clubImports'),
  ],
  treasurer: [{ permission: 'roles.manage', remote: 'mfe-admin', path: '/roles' }],
};

/** Puts a team's first steps in the dashboard's list, until the user has none left to take but appointing someone else. */
export function Checklist(): ReactNode {
  const t = useT();
  const can = useCan();
  const { teamId, modules } = useProfile();
  const { data = [], isLoading } = useCall(getChecklist, {});
  const placesOf = (step: ChecklistStep): Place[] =>
    STEPS[step].filter(({ permission, remote }) => can(permission) && hasModule(modules, remote));
  const steps = Object.keys(STEPS).flatMap((name) => data.filter(({ step }) => step === name));

  function addressOf(step: ChecklistStep, clubId: number | null): string | undefined {
    const path = placesOf(step).find((place) => clubId || place.path.startsWith('/'))?.path;
    return !path || path.startsWith('/') ? path : `/club/${clubId}/team/${teamId}/${path}`;
  }

  const open = steps.filter(({ isDone }) => !isDone);
  const isStarting = open.some(({ step }) => step !== 'treasurer' && placesOf(step).length > 0);
  const [done, total] = [steps.length - open.length, steps.length];
  const progress = { label: t('checklist.title'), value: t('checklist.progress', { done, total }) };
  const todos = open.map(({ step, clubId }) => ({
    text: t(`checklist.${step}.title`),
    note: t(`checklist.${step}.text`),
    action: t('checklist.start'),
    to: addressOf(step, clubId),
  }));
  useDashboardItems(isStarting ? { figures: [progress], todos } : {});
  return isLoading && <Skeleton height={200} />;
}
