import { useApi, useCall, useCan, useProfile, useTeam } from '@ajour/shared-auth';
import { hasModule } from '@ajour/shared-domain/access';
import { TREASURY, TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { IMPORT_TYPE_CODE, listImports, moveInImport } from '@ajour/shared-domain/imports';
import { PersonLink, useClubSeason } from '@ajour/shared-host';
import { LinkButton, Loaded, Page, Select } from '@ajour/shared-ui';
import { ImportHistory, ImportWizard } from '@ajour/shared-ui/import-wizard';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { Families } from './families';
import { Result } from './result';
import { SeasonOffer } from './season-offer';

export function MoveInPage(): ReactNode {
  const t = useT();
  const api = useApi();
  const can = useCan();
  const { id: teamId, name } = useTeam();
  const { modules } = useProfile();
  const { seasons, season, select } = useClubSeason();

  const filters = season && (
    <Select
      label={t('moveIn.season')}
      choices={seasons.data?.map(({ id, name: label }) => ({ value: id, label })) ?? []}
      value={season.id}
      onChange={select}
    />
  );
  const next = (
    <>
      <LinkButton to="/" label={t('moveIn.toDashboard')} variant="primary" />
      {hasModule(modules, TREASURY) && can('payments.match') && (
        <LinkButton to={TREASURY_PATHS.import} label={t('moveIn.toStatement')} />
      )}
    </>
  );

  return (
    <Page title={t('moveIn.title')} context={name} description={t('moveIn.intro')} filters={filters}>
      <Loaded query={seasons}>
        {() => (
          <ImportWizard
            Name={PersonLink}
            api={api}
            calls={moveInImport}
            destination={{ teamId, clubSeasonId: season?.id }}
            help={t('moveIn.help')}
            next={next}
            renderResult={({ moveIn, metadata }, { options, adjust }) => (
              <>
                <SeasonOffer metadata={metadata} season={season} onCreated={select} />
                {moveIn && <Result result={moveIn} options={options} onChange={adjust} />}
                {moveIn && (
                  <Families result={moveIn} apart={options.apart ?? []} onChange={(apart) => adjust({ apart })} />
                )}
              </>
            )}
          />
        )}
      </Loaded>
      {can('team.oversee') && <EarlierMoves teamId={teamId} />}
    </Page>
  );
}

function EarlierMoves({ teamId }: { teamId: number }): ReactNode {
  const t = useT();
  const api = useApi();
  const type = IMPORT_TYPE_CODE.MoveIn;
  const { data } = useCall(listImports, { type, teamId, limit: 1 });
  if (!data?.page.total) return null;
  return (
    <>
      <h2>{t('moveIn.earlier')}</h2>
      <ImportHistory Name={PersonLink} api={api} type={type} teamId={teamId} />
    </>
  );
}
