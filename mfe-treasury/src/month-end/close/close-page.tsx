import { useCall, useCan } from '@ajour/shared-auth';
import { TREASURY_PATHS } from '@ajour/shared-domain/banking';
import { getMonthEnd } from '@ajour/shared-domain/month-end';
import { Columns, EmptyState, LinkButton, Loaded, Muted } from '@ajour/shared-ui';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { MonthEndPage, useChosenMonth } from '../month-end-page';
import { useT } from '../texts';
import { AccountMonthCard } from './account-month-card';

export function ClosePage(): ReactNode {
  const t = useT();
  const { month } = useChosenMonth();
  const accounts = useCall(getMonthEnd, { month });
  const toImport = useCan()('payments.match') && (
    <LinkButton to={TREASURY_PATHS.import} label={t('close.import')} variant="primary" />
  );
  return (
    <MonthEndPage tab="close">
      <Muted>{t('close.intro')}</Muted>
      <Loaded query={accounts} height={260}>
        {(all) =>
          all.length === 0 ? (
            <EmptyState
              icon={Landmark}
              title={t('close.noAccounts')}
              text={t('close.noAccountsText')}
              action={toImport}
            />
          ) : (
            <Columns minWidth={420}>
              {all.map((account) => (
                <AccountMonthCard key={`${month} ${account.accountId}`} account={account} />
              ))}
            </Columns>
          )
        }
      </Loaded>
    </MonthEndPage>
  );
}
