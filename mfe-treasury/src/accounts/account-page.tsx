import { useAction, useCall } from '@ajour/shared-auth';
import {
  type AccountOverview,
  deleteBankAccount,
  listBankAccounts,
  TREASURY_PATHS,
} from '@ajour/shared-domain/banking';
import { firstDayOfMonth, lastDayOfMonth } from '@ajour/shared-domain/dates';
import { getStripeConnection } from '@ajour/shared-domain/online-giving';
import {
  ConfirmDialog,
  EmptyState,
  LinkButton,
  Loaded,
  Menu,
  Notice,
  Page,
  Tabs,
  useFormat,
  useProblemText,
  useRecordDialogs,
  useSearchParam,
} from '@ajour/shared-ui';
import { PeriodFilter, usePeriod } from '@ajour/shared-ui/forms';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { WithOnline } from '../online/with-online';
import { useT } from '../texts';
import { AccountForm } from './account-form';
import { AccountMoney } from './account-money';
import { StatementList } from './statement-list';
import { useKeeps } from './use-keeps';

export function AccountPage(): ReactNode {
  const t = useT();
  const id = Number(useParams().accountId);
  const accounts = useCall(listBankAccounts, {});
  const account = accounts.data?.find((open) => open.id === id);
  if (account) return <Account account={account} />;
  return (
    <Page title={t('accounts.title')}>
      <Loaded query={accounts} height={420}>
        {() => (
          <EmptyState
            title={t('accounts.closed')}
            text={t('line.closedText')}
            action={<LinkButton to={TREASURY_PATHS.accounts} label={t('accounts.title')} />}
          />
        )}
      </Loaded>
    </Page>
  );
}

type Tab = 'money' | 'statements' | 'stripe';

function Account({ account }: { account: AccountOverview }): ReactNode {
  const t = useT();
  const format = useFormat();
  const navigate = useNavigate();
  const textOf = useProblemText();
  const mayChange = useKeeps()(account);
  const [chosen] = useSearchParam('show');
  const { form, deleting, edit, remove } = useRecordDialogs<AccountOverview>();
  const deleteAccount = useAction(deleteBankAccount);
  const { id, name, number, lastLineDate } = account;
  // The page opens on the month that the last statement ended in.
  const month = lastLineDate ?? format.today;
  const period = usePeriod({
    from: firstDayOfMonth(month),
    to: lastDayOfMonth(month),
    label: format.date(month, { month: 'long', year: 'numeric' }),
  });
  const isStripe = account.kind === 'stripe';
  const connection = useCall(getStripeConnection, isStripe ? { accountId: id } : undefined);
  // A connected account gets its lines from Stripe, and from no file.
  const takesFiles = !isStripe || connection.data === null;
  const shown: Tab[] = [
    'money',
    ...(takesFiles ? ['statements' as const] : []),
    ...(isStripe ? ['stripe' as const] : []),
  ];
  const tab = shown.find((known) => known === chosen) ?? (isStripe && !lastLineDate ? 'stripe' : 'money');
  const tabs = shown.map((known) => ({
    to: `${TREASURY_PATHS.account(id)}?show=${known}`,
    label: known === 'stripe' ? t('accounts.kinds.stripe') : t(`accounts.tabs.${known}`),
    isCurrent: known === tab,
  }));
  const actions = mayChange && (
    <>
      {takesFiles && (
        <LinkButton
          to={`${TREASURY_PATHS.import}?account=${id}`}
          label={t('import.title')}
          icon={FileUp}
          variant="primary"
          iconOnly="onPhone"
        />
      )}
      <Menu label={t('accounts.more', { name })} actions={[edit(account), remove(account)]} />
    </>
  );
  return (
    <Page
      title={name}
      context={number ?? t(`accounts.kinds.${account.kind}`)}
      actions={actions}
      tabs={<Tabs label={name} tabs={tabs} />}
      filters={tab === 'money' && <PeriodFilter state={period} />}
    >
      {tab === 'money' && connection.data?.fault && (
        <Notice kind="error">{textOf({ code: connection.data.fault })}</Notice>
      )}
      {tab === 'money' && <AccountMoney account={account} period={period.period} />}
      {tab === 'statements' && <StatementList accountId={id} mayChange={mayChange} />}
      {tab === 'stripe' && (
        <Loaded query={connection} height={420}>
          {(loaded) => (
            <WithOnline height={420}>
              {({ StripePanel }) => <StripePanel account={account} connection={loaded} />}
            </WithOnline>
          )}
        </Loaded>
      )}
      {form.subject && <AccountForm account={form.subject.row} onClose={form.close} />}
      {deleting.subject && (
        <ConfirmDialog
          title={t('accounts.deleteTitle', { name })}
          description={t('accounts.deleteText')}
          onConfirm={() => deleteAccount({ id }).then(() => navigate(TREASURY_PATHS.accounts))}
          onClose={deleting.close}
        />
      )}
    </Page>
  );
}
