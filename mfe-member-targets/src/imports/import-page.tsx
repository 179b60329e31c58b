import { useApi, useCan, useProfile, useTeam } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { TREASURY } from '@ajour/shared-domain/banking';
import { contributionsImport, memberTargetsImport } from '@ajour/shared-domain/church';
import { IMPORT_TYPE_CODE } from '@ajour/shared-domain/imports';
import { PersonLink } from '@ajour/shared-host';
import { LinkButton, Select, useSearchParam } from '@ajour/shared-ui';
import { ImportHistory, ImportWizard } from '@ajour/shared-ui/import-wizard';
import { Fragment, type ReactNode } from 'react';
import { tabPath } from '../section/paths';
import { TabPage } from '../section/tab-page';
import { useT } from '../texts';

const TYPES = {
  Contributions: { calls: contributionsImport, tab: 'contributions', next: 'imports.toContributions' },
  MemberTargets: { calls: memberTargetsImport, tab: 'memberTargets', next: 'imports.toTargets' },
} as const;

export function ImportPage(): ReactNode {
  const t = useT();
  const mayChange = useCan()('church.manage');
  const api = useApi();
  const { modules } = useProfile();
  const teamId = useTeam().id;
  const [chosen, choose] = useSearchParam('type');
  const type = chosen === 'MemberTargets' ? chosen : 'Contributions';
  const { calls, tab, next } = TYPES[type];
  const choices = Object.entries(TYPES).map(([value, other]) => ({ value, label: t(`tabs.${other.tab}`) }));

  return (
    <TabPage
      tab="imports"
      filters={<Select label={t('imports.type')} choices={choices} value={type} onChange={choose} />}
    >
      <Fragment key={type}>
        {mayChange && (
          <ImportWizard
            Name={PersonLink}
            api={api}
            calls={calls}
            destination={{ teamId }}
            hasTreasury={hasModule(modules, TREASURY)}
            help={t(`imports.help.${type}`)}
            next={<LinkButton to={tabPath(tab)} label={t(next)} variant="primary" />}
          />
        )}
        <h2>{t('imports.history')}</h2>
        <ImportHistory
          Name={PersonLink}
          api={api}
          type={IMPORT_TYPE_CODE[type]}
          teamId={teamId}
          isReadOnly={!mayChange}
        />
      </Fragment>
    </TabPage>
  );
}
