import { useApi, useCan } from '@ajour/shared-auth';
import { IMPORT_TYPE_CODE } from '@ajour/shared-domain/imports';
import { PersonLink } from '@ajour/shared-host';
import { LinkButton, Page, Tabs, useSearchParam } from '@ajour/shared-ui';
import { ImportHistory } from '@ajour/shared-ui/import-wizard';
import type { ReactNode } from 'react';
import { useClub } from '../club/use-club';
import { useT } from '../texts';

const CODES = {
  transactions: IMPORT_TYPE_CODE.ClubTransactions,
  proposals: IMPORT_TYPE_CODE.ClubMemberTargetProposals,
};
const TYPES = Object.keys(CODES) as (keyof typeof CODES)[];

export function HistoryPage(): ReactNode {
  const t = useT();
  const api = useApi();
  const mayChange = useCan()('clubs.manage');
  const { clubId, teamId, clubName, pathTo } = useClub();
  const [chosen] = useSearchParam('type');
  const type = TYPES.find((known) => known === chosen) ?? 'transactions';
  const tabs = TYPES.map((name) => ({
    to: pathTo(`importsHistory?type=${name}`),
    label: t(`imports.tabs.${name}`),
    isCurrent: name === type,
  }));

  return (
    <Page title={t('imports.history')} context={clubName} tabs={<Tabs label={t('imports.type')} tabs={tabs} />}>
      <ImportHistory
        Name={PersonLink}
        key={type}
        api={api}
        type={CODES[type]}
        teamId={teamId}
        clubId={clubId}
        isReadOnly={!mayChange}
        emptyAction={<LinkButton to={pathTo(`clubImports?type=${type}`)} label={t('imports.start')} />}
      />
    </Page>
  );
}
