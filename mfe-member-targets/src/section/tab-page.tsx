import { useTeam } from '@ajour/shared-auth';
import { Page, Tabs } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useT } from '../texts';
import { TABS, type Tab, tabPath } from './paths';

interface Props {
  tab: Tab;
  actions?: ReactNode;
  filters?: ReactNode;
  children: ReactNode;
}

/** One of the six tabs. The chosen season and period follow along to the others. */
export function TabPage({ tab, ...page }: Props): ReactNode {
  const t = useT();
  const [params] = useSearchParams();
  const kept = String(
    new URLSearchParams([...params].filter(([name]) => name === 'period' || name === 'localSeasonId')),
  );
  const tabs = TABS.map((other) => ({
    to: tabPath(other) + (kept && `?${kept}`),
    label: t(`tabs.${other}`),
    isCurrent: other === tab,
  }));
  return (
    <Page
      {...page}
      title={t(`tabs.${tab}`)}
      context={useTeam().name}
      tabs={<Tabs label={t('section')} tabs={tabs} />}
    />
  );
}
