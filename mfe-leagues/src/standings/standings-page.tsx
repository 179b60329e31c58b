import { useCall, useCan, useTeam } from '@ajour/shared-auth';
import { getStandings } from '@ajour/shared-domain/leagues';
import { Button, Card, LinkButton, Loaded, Muted, Notice, Page, useDialog, useIsPhone } from '@ajour/shared-ui';
import { Link2, Presentation, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { DisplayLinksDialog } from '../display/display-links-dialog';
import { PATHS } from '../paths';
import { useT } from '../texts';
import { ExportButton } from './export-button';
import { NothingToRank } from './nothing-to-rank';
import { SeasonChart } from './season-chart';
import { StandingsFilters } from './standings-filters';
import { StandingsList } from './standings-list';
import { type Chosen, searchOf, useStandingsChoice } from './use-standings-choice';

export function StandingsPage(): ReactNode {
  const t = useT();
  const can = useCan();
  const isPhone = useIsPhone();
  const sharing = useDialog<Chosen>();
  const { leagues, chosen, selectLeague } = useStandingsChoice();
  const actions = chosen && (
    <>
      <ExportButton chosen={chosen} />
      {can(chosen.league.isAssociationWide ? 'association.manage' : 'clubs.manage') && (
        <Button label={t('display.open')} icon={Link2} iconOnly="onPhone" onPress={() => sharing.open(chosen)} />
      )}
      {!isPhone && (
        <LinkButton
          to={`${PATHS.projector}${searchOf(chosen)}&reveal=true`}
          label={t('projector.reveal')}
          icon={Sparkles}
        />
      )}
      <LinkButton
        to={PATHS.projector + searchOf(chosen)}
        label={t('projector.open')}
        icon={Presentation}
        iconOnly="onPhone"
      />
    </>
  );
  return (
    <Page
      title={t('standings.title')}
      context={useTeam().name}
      actions={actions}
      filters={chosen && <StandingsFilters leagues={leagues.data ?? []} chosen={chosen} onLeague={selectLeague} />}
    >
      <Loaded query={leagues} height={400}>
        {(all) =>
          chosen ? (
            // Only a change of date keeps the old rows on the screen while the new ones load.
            <LeagueStandings key={`${chosen.league.id} ${chosen.season.id} ${chosen.query.preview}`} chosen={chosen} />
          ) : (
            <NothingToRank missing={all.length === 0 ? 'league' : 'season'} />
          )
        }
      </Loaded>
      {sharing.subject && <DisplayLinksDialog chosen={sharing.subject} onClose={sharing.close} />}
    </Page>
  );
}

function LeagueStandings({ chosen }: { chosen: Chosen }): ReactNode {
  const t = useT();
  const can = useCan();
  const { league, query } = chosen;
  return (
    <Loaded query={useCall(getStandings, query, { keepPrevious: true })} height={400}>
      {(standings) => (
        <>
          {query.preview && (
            <Notice kind="warning" action={<LinkButton to={PATHS.invisibility} label={t('invisibility.title')} />}>
              {t('standings.preview')}
            </Notice>
          )}
          <Card title={league.name} action={<Muted>{t(`modes.text${league.calculationMode}`)}</Muted>}>
            <StandingsList league={league} standings={standings} />
          </Card>
          {can('clubs.manage') && !standings.isHidden && standings.rows.some(({ score }) => score !== null) && (
            <SeasonChart chosen={chosen} standings={standings} />
          )}
        </>
      )}
    </Loaded>
  );
}
