import { useCall } from '@ajour/shared-auth';
import { FEWEST_COUNTED } from '@ajour/shared-domain/leagues';
import { getOwnClub, type OwnClub } from '@ajour/shared-domain/self-service';
import { Button, Card, EmptyState, Loaded, Muted, Notice, ProgressBar, Stack } from '@ajour/shared-ui';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { MemberPage } from '../frame/member-page';
import { useFamily } from '../frame/use-family';
import { useT } from '../texts';
import { useWording } from '../use-wording';
import { LeagueCards } from './league-cards';
import { NoClubNotice } from './no-club-notice';

export function ClubPage(): ReactNode {
  const t = useT();
  const { whose } = useFamily();
  const query = useCall(getOwnClub, whose);
  return (
    <MemberPage title={t('club.title')}>
      <Loaded query={query} height={400}>
        {(club) => (club ? <Club club={club} /> : <WithoutClub />)}
      </Loaded>
    </MemberPage>
  );
}

function Club({ club: { name, purpose, season, figures, standings } }: { club: OwnClub }): ReactNode {
  const t = useT();
  const { money } = useWording();
  const { isHidden, message, rows } = standings;
  const whyNone = isHidden ? t('club.statusHidden') : t('club.tooFew', { fewest: FEWEST_COUNTED });
  return (
    <>
      {isHidden && <Notice>{message ?? t('club.hidden')}</Notice>}
      <Card title={name} action={season && <Muted>{t('account.season', { name: season.name })}</Muted>}>
        {purpose && <p>{purpose}</p>}
        {figures ? (
          <>
            <Measure
              label={t('club.status')}
              value={figures.status}
              note={t('club.counted', { counted: figures.counted, members: figures.members })}
            />
            <Measure
              label={t('club.onTrack')}
              value={figures.onTrackShare}
              note={t('club.onTrackCount', { onTrack: figures.onTrack, counted: figures.counted })}
            />
            <p>{t('club.together', { paid: money(figures.totalPaid), target: money(figures.totalTarget) })}</p>
          </>
        ) : (
          <Muted>{season ? whyNone : t('noSeason')}</Muted>
        )}
      </Card>
      {season && <LeagueCards placings={rows} seasonId={season.id} isHidden={isHidden} />}
    </>
  );
}

function Measure({ label, value, note }: { label: string; value: number; note: string }): ReactNode {
  return (
    <div>
      <strong>{label}</strong>
      <ProgressBar label={label} value={value} />
      <Muted>{note}</Muted>
    </div>
  );
}

/** A parent is seldom in a club, and has come for a child's. */
function WithoutClub(): ReactNode {
  const t = useT();
  const { children, child, show } = useFamily();
  if (child) return <EmptyState icon={Users} title={t('club.childInNone', { name: child.firstName })} />;
  if (!children.data?.length) return <NoClubNotice />;
  return (
    <EmptyState
      icon={Users}
      title={t('club.parentInNone')}
      action={
        <Stack gap="tight">
          {children.data.map(({ personId, firstName }) => (
            <Button key={personId} label={t('club.ofChild', { name: firstName })} onPress={() => show(personId)} />
          ))}
        </Stack>
      }
    />
  );
}
