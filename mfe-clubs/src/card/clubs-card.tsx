import { useCall, useTeam } from '@ajour/shared-auth';
import { type ClubOverview, type ClubSeason, getClubsOverview } from '@ajour/shared-domain/clubs';
import { fromAmount, percentage } from '@ajour/shared-domain/money';
import { useClubSeason } from '@ajour/shared-host';
import { Card, Loaded, Muted, ProgressBar, useFormat } from '@ajour/shared-ui';
import { CardRows } from '@ajour/shared-ui/card-rows';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { clubPath } from '../club/use-club';
import { useT } from '../texts';
import { useClubItems } from './use-club-items';

/** Each club's status today. */
export function ClubsCard(): ReactNode {
  const { season: chosen, current } = useClubSeason();
  const season = current ?? chosen;
  const overview = useCall(getClubsOverview, season && { clubSeasonId: season.id });
  if (!season) return null;
  return (
    <Loaded query={overview} height={140}>
      {(clubs) => clubs.length > 0 && <Clubs season={season} clubs={clubs} />}
    </Loaded>
  );
}

function Clubs({ season, clubs }: { season: ClubSeason; clubs: readonly ClubOverview[] }): ReactNode {
  const t = useT();
  useClubItems(season, clubs);
  return (
    <Card title={t('card.title')} action={<Muted>{t('seasonNamed', { name: season.name })}</Muted>}>
      <CardRows>
        {clubs.map((club) => (
          <ClubRow key={club.clubId} club={club} clubSeasonId={season.id} />
        ))}
      </CardRows>
    </Card>
  );
}

function ClubRow({ club, clubSeasonId }: { club: ClubOverview; clubSeasonId: number }): ReactNode {
  const t = useT();
  const { percent } = useFormat();
  const teamId = useTeam().id;
  const { clubName, status, onTrackShare, counted, members } = club;
  const facts = [
    onTrackShare !== null && t('shareOnTrack', { share: percent(onTrackShare) }),
    t('counted', { counted, members }),
  ];

  return (
    <li>
      <div>
        <Link to={`${clubPath(club.clubId, teamId, 'clubMembersStatus')}?clubSeasonId=${clubSeasonId}`}>
          {clubName}
        </Link>
        <p>
          <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
        </p>
      </div>
      {status === null ? (
        <Muted>{t('card.noTargets')}</Muted>
      ) : (
        <ProgressBar
          label={clubName}
          value={status}
          due={percentage(fromAmount(club.totalDue), fromAmount(club.totalTarget))}
        />
      )}
    </li>
  );
}
