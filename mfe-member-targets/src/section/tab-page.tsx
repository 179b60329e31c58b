import { useTeam } from '@ajour/shared-auth';
import { Page, Tabs } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { TABS, type Tab } from './paths';
import { useTabPath } from './use-tab-path';

interface Props {
  tab: Tab;
  actions?: ReactNode;
  filters?: ReactNode;
  children: ReactNode;
}

/** One of the six tabs. The chosen season and period follow along to the others. */
export function TabPage({ tab, ...page }: Props): ReactNode {
  const t = useT();
  const pathTo = useTabPath();
  const tabs = TABS.map((other) => ({
    to: pathTo(other),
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
