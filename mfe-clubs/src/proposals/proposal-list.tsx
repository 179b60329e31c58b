import { useCan } from '@ajour/shared-auth';
import { TARGET_STATUS, type TargetStatus } from '@ajour/shared-domain/ledger';
import { useClubSeason } from '@ajour/shared-host';
import { AddButton, Button, Page, useDialog, useSearchParam } from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { ClosedNotice, useIsClosed } from '../club/closed-seasons';
import { InSeason, SeasonSwitcher } from '../club/season-switcher';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import { HowToPay } from './how-to-pay';
import { ProposalForm } from './proposal-form';
import { ProposalTable } from './proposal-table';
import { ProposeToManyForm } from './propose-to-many-form';

export function ProposalList(): ReactNode {
  const t = useT();
  const mayChange = useCan()('clubs.manage');
  const { clubId, clubName } = useClub();
  const { season } = useClubSeason();
  const isClosed = useIsClosed(season);
  const adding = useDialog<'one' | 'many'>();
  const [archived, setArchived] = useSearchParam('archived', { replace: true });
  const showsArchived = archived === 'shown';
  const isShown = (status: TargetStatus): boolean => showsArchived || status !== TARGET_STATUS.Archived;

  const actions = mayChange && season && (
    <>
      <HowToPay clubId={clubId} />
      <Button
        label={t('many.title')}
        icon={Users}
        iconOnly="onPhone"
        isDisabled={isClosed}
        onPress={() => adding.open('many')}
      />
      <AddButton label={t('proposals.add')} isDisabled={isClosed} onPress={() => adding.open('one')} />
    </>
  );
  const filters = (
    <>
      <SeasonSwitcher />
      <Checkbox
        label={t('showArchived')}
        value={showsArchived}
        onChange={(isTicked) => setArchived(isTicked ? 'shown' : undefined)}
      />
    </>
  );

  return (
    <Page title={t('proposals.title')} context={clubName} actions={actions} filters={filters}>
      <InSeason>
        {(shown) => (
          <>
            {isClosed && <ClosedNotice season={shown} />}
            <ProposalTable season={shown} isClosed={isClosed} isShown={isShown} />
            {adding.subject === 'one' && (
              <ProposalForm proposal={undefined} clubSeasonId={shown.id} onClose={adding.close} />
            )}
            {adding.subject === 'many' && (
              <ProposeToManyForm clubId={clubId} clubSeasonId={shown.id} onClose={adding.close} />
            )}
          </>
        )}
      </InSeason>
    </Page>
  );
}
