import { useTeam } from '@ajour/shared-auth';
import type { SetupKind } from '@ajour/shared-domain/leagues';
import { Page, Tabs } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { PATHS, TAB_PATHS } from '../paths';
import { useT } from '../texts';
import { useScope } from './use-scope';

interface Props {
  tab: SetupKind | 'invisibility';
  actions?: ReactNode;
  filters?: ReactNode;
  children: ReactNode;
}

export function SetupPage({ tab, ...page }: Props): ReactNode {
  const t = useT();
  const team = useTeam();
  const { isAssociationWide } = useScope();
  const base = isAssociationWide ? PATHS.association : PATHS.local;
  const tabs = (Object.keys(TAB_PATHS) as SetupKind[]).map((kind) => ({
    to: base + TAB_PATHS[kind],
    label: t(`${kind}.tab`),
    isCurrent: kind === tab,
  }));
  if (isAssociationWide)
    tabs.push({ to: PATHS.invisibility, label: t('invisibility.tab'), isCurrent: tab === 'invisibility' });

  return (
    <Page
      {...page}
      title={t(tab === 'invisibility' ? 'invisibility.title' : isAssociationWide ? 'setup.association' : 'setup.local')}
      context={isAssociationWide ? t('setup.allTeams') : team.name}
      tabs={<Tabs label={t('setup.tabs')} tabs={tabs} />}
    />
  );
}
