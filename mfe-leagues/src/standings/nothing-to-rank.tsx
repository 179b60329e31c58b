import { useCan } from '@ajour/shared-auth';
import type { LeagueSummary } from '@ajour/shared-domain/leagues';
import { EmptyState, LinkButton } from '@ajour/shared-ui';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { PATHS, TAB_PATHS } from '../paths';
import { useT } from '../texts';

interface Props {
  missing: 'league' | 'season' | 'leagueTeams';
  /** The league that has no league teams. */
  league?: LeagueSummary;
}

/** Says what is missing, with the way to the set-up for someone who may use it. */
export function NothingToRank({ missing, league }: Props): ReactNode {
  const t = useT();
  const can = useCan();
  const [base, permission] = league?.isAssociationWide
    ? [PATHS.association, 'association.manage']
    : [PATHS.local, 'clubs.manage'];
  const action = missing !== 'season' && can(permission) && (
    <LinkButton
      to={base + TAB_PATHS.league + (league ? `?id=${league.id}` : '')}
      label={t('nothing.setUp')}
      variant="primary"
    />
  );
  return (
    <EmptyState icon={Trophy} title={t(`nothing.${missing}`)} text={t(`nothing.${missing}Text`)} action={action} />
  );
}
