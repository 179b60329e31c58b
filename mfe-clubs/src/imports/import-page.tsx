import { useApi, useProfile } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { TREASURY } from '@ajour/shared-domain/banking';
import { clubProposalsImport, clubTransactionsImport } from '@ajour/shared-domain/imports';
import { PersonLink, useClubSeason } from '@ajour/shared-host';
import { LinkButton, Page, Select, useSearchParam } from '@ajour/shared-ui';
import { ImportWizard } from '@ajour/shared-ui/import-wizard';
import type { ReactNode } from 'react';
import { ClosedNotice, useIsClosed } from '../club/closed-seasons';
import { InSeason, SeasonSwitcher } from '../club/season-switcher';
import { useClub } from '../club/use-club';
import { useT } from '../texts';

const TYPES = ['transactions', 'proposals'] as const;

export function ImportPage(): ReactNode {
  const t = useT();
  const api = useApi();
  const { modules } = useProfile();
  const { clubId, teamId, clubName, pathTo } = useClub();
  const [chosen, choose] = useSearchParam('type');
  const type = TYPES.find((known) => known === chosen) ?? 'transactions';
  const shown = useClubSeason().season;
  const isClosed = useIsClosed(type === 'proposals' ? shown : undefined);

  const filters = (
    <>
      <Select
        label={t('imports.type')}
        choices={TYPES.map((value) => ({ value, label: t(`imports.${value}`) }))}
        value={type}
        onChange={choose}
      />
      {type === 'proposals' && <SeasonSwitcher />}
    </>
  );
  return (
    <Page title={t('imports.title')} context={clubName} filters={filters}>
      {type === 'transactions' ? (
        <ImportWizard
          Name={PersonLink}
          api={api}
          calls={clubTransactionsImport}
          destination={{ teamId, clubId }}
          hasTreasury={hasModule(modules, TREASURY)}
          help={t('imports.transactionsHelp')}
          next={<LinkButton to={pathTo('clubMembersStatus')} label={t('imports.toStatus')} variant="primary" />}
        />
      ) : (
        <InSeason>
          {(season) =>
            isClosed ? (
              <ClosedNotice season={season} />
            ) : (
              <ImportWizard
                Name={PersonLink}
                api={api}
                calls={clubProposalsImport}
                destination={{ teamId, clubId, clubSeasonId: season.id }}
                help={t('imports.proposalsHelp')}
                next={<LinkButton to={pathTo('proposals')} label={t('imports.toProposals')} variant="primary" />}
              />
            )
          }
        </InSeason>
      )}
    </Page>
  );
}
