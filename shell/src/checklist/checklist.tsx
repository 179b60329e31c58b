import { useCall, useCan, useProfile } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { type ChecklistStep, getChecklist } from '@ajour/shared-domain/organizations';

import { Card, Muted, Skeleton } from '@ajour/shared-ui';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';
import styles from './checklist.module.css';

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

/** A team's first steps. It goes once the user has none left to take, but for appointing someone else. */
export function Checklist(): ReactNode {
  const t = useT();
  const can = useCan();
  const { teamId, modules } = useProfile();
  const { data = [], isLoading } = useCall(getChecklist, {});
  const placesOf = (step: ChecklistStep): Place[] =>
    STEPS[step].filter(({ permission, remote }) => can(permission) && hasModule(modules, remote));
  const steps = Object.keys(STEPS).flatMap((name) => data.filter(({ step }) => step === name));
  if (isLoading) return <Skeleton height={200} />;
  if (!steps.some(({ step, isDone }) => !isDone && step !== 'treasurer' && placesOf(step).length > 0)) return null;

  function addressOf(step: ChecklistStep, clubId: number | null): string | undefined {
    const path = placesOf(step).find((place) => clubId || place.path.startsWith('/'))?.path;
    return !path || path.startsWith('/') ? path : `/club/${clubId}/team/${teamId}/${path}`;
  }

  const progress = t('checklist.progress', { done: steps.filter(({ isDone }) => isDone).length, total: steps.length });
  return (
    <Card title={t('checklist.title')} action={<Muted>{progress}</Muted>}>
      <ol className={styles.steps}>
        {steps.map(({ step, isDone, clubId }) => {
          const address = !isDone && addressOf(step, clubId);
          const title = t(`checklist.${step}.title`);
          return (
            <li key={step} data-done={isDone}>
              {isDone ? (
                <CircleCheck size={20} role="img" aria-label={t('checklist.done')} />
              ) : (
                <Circle size={20} aria-hidden />
              )}
              <div>
                {address ? <Link to={address}>{title}</Link> : <span>{title}</span>}
                {!isDone && <p>{t(`checklist.${step}.text`)}</p>}
              </div>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
