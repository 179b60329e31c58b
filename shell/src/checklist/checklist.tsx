import { useCall, useCan, useProfile } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { type ChecklistStep, getChecklist } from '@ajour/shared-domain/organizations';
import { useNavigation } from '@ajour/shared-host/frame';
import { Card, Muted, Skeleton } from '@ajour/shared-ui';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';
import styles from './checklist.module.css';

/** Who may take each step, and where. A path without a slash is under the first club. */
const STEPS: Record<ChecklistStep, { permission: string; remote: string; path: string }> = {
  season: { permission: 'association.manage', remote: 'mfe-clubs', path: '/configuration/clubs/clubSeasons' },
  people: { permission: 'people.manage', remote: 'mfe-admin', path: '/administration/people/import' },
  treasurer: { permission: 'roles.manage', remote: 'mfe-admin', path: '/roles' },
  targetType: { permission: 'clubs.manage', remote: 'mfe-clubs', path: '/configuration/clubTargetTypes' },
  proposals: { permission: 'clubs.manage', remote: 'mfe-clubs', path: 'proposals' },
  acceptances: { permission: 'clubs.manage', remote: 'mfe-clubs', path: 'proposals' },
  payments: { permission: 'clubs.manage', remote: 'mfe-clubs', path: 'clubImports' },
};

/** A team's first steps. It goes once the user has none left to take. */
export function Checklist(): ReactNode {
  const t = useT();
  const can = useCan();
  const { teamId, teamConfig, modules } = useProfile();
  const mayTake = (step: ChecklistStep): boolean =>
    can(STEPS[step].permission) && hasModule(modules, STEPS[step].remote);
  const clubId = useNavigation().clubs[0]?.club.id;
  const { data: steps = [], isLoading } = useCall(getChecklist, {});
  if (isLoading) return <Skeleton height={200} />;
  if (!steps.some(({ step, isDone }) => !isDone && mayTake(step))) return null;

  function addressOf(step: ChecklistStep): string | undefined {
    const { path } = STEPS[step];
    if (!mayTake(step)) return undefined;
    // Roles opens on the first church, which need not be this team's.
    if (step === 'treasurer') return `${path}?organizationId=${teamConfig?.organizationId}`;
    return path.startsWith('/') ? path : clubId ? `/club/${clubId}/team/${teamId}/${path}` : undefined;
  }

  const progress = t('checklist.progress', { done: steps.filter(({ isDone }) => isDone).length, total: steps.length });
  return (
    <Card title={t('checklist.title')} action={<Muted>{progress}</Muted>}>
      <ol className={styles.steps}>
        {steps.map(({ step, isDone }) => {
          const address = !isDone && addressOf(step);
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
