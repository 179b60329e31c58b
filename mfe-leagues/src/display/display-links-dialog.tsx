import { useAction, useCall } from '@ajour/shared-auth';
import {
  createDisplayLink,
  type DisplayLink,
  FEWEST_COUNTED,
  listDisplayLinks,
  revokeDisplayLink,
} from '@ajour/shared-domain/leagues';
import {
  Button,
  ConfirmDialog,
  CopyField,
  Dialog,
  ErrorNotice,
  Inline,
  Loaded,
  Muted,
  Select,
  Stack,
  useDialog,
  useFormat,
} from '@ajour/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { Link2, Unlink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { PATHS } from '../paths';
import type { Chosen } from '../standings/use-standings-choice';
import { useT } from '../texts';

const LIFETIMES = [1, 7, 30, 365];

export function DisplayLinksDialog({
  chosen: { league, season },
  onClose,
}: {
  chosen: Chosen;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const [days, setDays] = useState(7);
  const [opening, setOpening] = useState('');
  const links = useCall(listDisplayLinks, { leagueId: league.id });
  const create = useAction(createDisplayLink);
  const creating = useMutation({ mutationFn: () => create({ leagueId: league.id, clubSeasonId: season.id, days }) });
  const made = creating.data;

  return (
    <Dialog title={t('display.title', { name: league.name })} onClose={onClose}>
      <Muted>{t('display.intro', { fewest: FEWEST_COUNTED })}</Muted>
      <Select
        label={t('display.opening')}
        choices={[
          { value: '', label: t('display.allPlaces') },
          { value: '?reveal=true', label: t('display.covered') },
        ]}
        value={opening}
        onChange={setOpening}
      />
      {made ? (
        <CopyField
          key={opening}
          label={t('display.made')}
          value={`${location.origin}${PATHS.display}${opening}#${made.token}`}
        />
      ) : (
        <>
          <Select
            label={t('display.lifetime')}
            choices={LIFETIMES.map((count) => ({ value: count, label: t('display.days', { count }) }))}
            value={days}
            onChange={setDays}
          />
          {creating.error && <ErrorNotice error={creating.error} />}
          <Inline>
            <Button
              label={t('display.create')}
              icon={Link2}
              variant="primary"
              isPending={creating.isPending}
              onPress={() => creating.mutate()}
            />
          </Inline>
        </>
      )}
      <Loaded query={links} height={40}>
        {(all) =>
          all.length > 0 && <WorkingLinks links={all} onRevoked={(id) => id === made?.id && creating.reset()} />
        }
      </Loaded>
    </Dialog>
  );
}

function WorkingLinks({ links, onRevoked }: { links: readonly DisplayLink[]; onRevoked(id: number): void }): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const revoke = useAction(revokeDisplayLink);
  const revoking = useDialog<DisplayLink>();
  const doomed = revoking.subject;
  return (
    <Stack gap="tight">
      <h3>{t('display.working')}</h3>
      {links.map((link) => (
        <Inline key={link.id} apart>
          <div>
            <p>{t('display.until', { time: dateTime(link.expiresAt) })}</p>
            <Muted>{t('display.madeAt', { season: link.seasonName, time: dateTime(link.createdAt) })}</Muted>
          </div>
          <Button label={t('display.revoke')} icon={Unlink} onPress={() => revoking.open(link)} />
        </Inline>
      ))}
      {doomed && (
        <ConfirmDialog
          title={t('display.revokeTitle', { time: dateTime(doomed.createdAt) })}
          description={t('display.revokeText')}
          confirmLabel={t('display.revoke')}
          icon={Unlink}
          onConfirm={() => revoke({ id: doomed.id }).then(() => onRevoked(doomed.id))}
          onClose={revoking.close}
        />
      )}
    </Stack>
  );
}
