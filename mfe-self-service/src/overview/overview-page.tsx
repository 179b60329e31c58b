import { useCall } from '@ajour/shared-auth';
import { getOwnOverview, type OwnOverview } from '@ajour/shared-domain/self-service';
import { Loaded } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { OpenActivities } from '../activities/open-activities';
import { NoClubNotice } from '../club/no-club-notice';
import { MemberPage } from '../frame/member-page';
import { useFamily } from '../frame/use-family';
import { MonthlyPayments, ReturnFromStripe } from '../online/on-overview';
import { OpenSheet } from '../paying/pay-button';
import { useT } from '../texts';
import { AccountCard } from './account-card';
import { ChildrenCard } from './children-card';
import { FundCards } from './fund-cards';
import { GiveCard } from './give-card';
import { ToDo } from './to-do';
import { Verdict } from './verdict';

export function OverviewPage(): ReactNode {
  const t = useT();
  const query = useCall(getOwnOverview, useFamily().whose);
  return (
    <MemberPage title={t('overview.title')}>
      <ReturnFromStripe />
      <Loaded query={query} height={400}>
        {(overview) => <Overview key={overview.personId} overview={overview} />}
      </Loaded>
      <OpenSheet />
    </MemberPage>
  );
}

function Overview({ overview }: { overview: OwnOverview }): ReactNode {
  const { children, child } = useFamily();
  const { hasClub, accounts, proposals, transfers, personId } = overview;
  const family = child ? [] : (children.data ?? []);
  const hasVerdict = hasClub || child !== undefined || accounts.length + proposals.length > 0;

  return (
    <>
      {hasVerdict && <Verdict overview={overview} />}
      {!hasVerdict && <GiveCard personId={personId} otherwise={family.length === 0 && <NoClubNotice />} />}
      <ToDo
        personId={personId}
        proposals={[...proposals, ...family.flatMap((one) => one.proposals)]}
        transfers={transfers}
      />
      {family.length > 0 && <ChildrenCard family={family} />}
      {accounts.map((account) => (
        <AccountCard
          key={`${account.ledger} ${account.recipient} ${account.from}`}
          account={account}
          personId={personId}
          explainsMark={account === accounts.find(({ hasLeft, progress }) => !hasLeft && progress?.target)}
        />
      ))}
      <MonthlyPayments childId={child?.personId} />
      <OpenActivities isBrief />
      <FundCards personId={personId} />
    </>
  );
}
