import { useCall, useCan, useTeam } from '@ajour/shared-auth';
import {
  type AccountOverview,
  listBankAccounts,
  listServableLedgers,
  TREASURY_PATHS,
} from '@ajour/shared-domain/banking';
import {
  Badge,
  Button,
  Card,
  Columns,
  EmptyState,
  Facts,
  Inline,
  LinkButton,
  Loaded,
  Muted,
  Page,
  useDialog,
  useFormat,
} from '@ajour/shared-ui';
import { CreditCard, FileUp, Landmark, Pencil, Plus, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { WithOnline } from '../online/with-online';
import { useT } from '../texts';
import { AccountForm } from './account-form';
import { useKeeps } from './use-keeps';

export function AccountList(): ReactNode {
  const t = useT();
  const accounts = useCall(listBankAccounts, {});
  const adding = useDialog<'account' | 'stripe'>();
  const mayConnect = useCan()('team.oversee');
  const mayChange = useCan()('payments.match');
  const toImport = mayChange && (
    <LinkButton to={TREASURY_PATHS.import} label={t('import.title')} icon={FileUp} variant="primary" />
  );
  const actions = mayChange && (
    <>
      <Button label={t('accounts.add')} icon={Plus} iconOnly="onPhone" onPress={() => adding.open('account')} />

      {toImport}
    </>
  );
  return (
    <Page title={t('accounts.title')} context={useTeam().name} actions={actions}>
      <Loaded query={accounts} height={180}>
        {(all) =>
          all.length === 0 ? (
            <EmptyState icon={Landmark} title={t('accounts.empty')} text={t('accounts.emptyText')} action={toImport} />
          ) : (
            <Columns minWidth={320}>
              {all.map((account) => (
                <AccountCard key={account.id} account={account} />
              ))}
            </Columns>
          )
        }
      </Loaded>
      {accounts.data?.[0] && !accounts.data.some(({ isShownToMembers }) => isShownToMembers) && (
        <Muted>{t('accounts.members.none')}</Muted>
      )}
      {mayConnect && (
        <Inline>
          <Button label={t('accounts.connectStripe')} icon={CreditCard} onPress={() => adding.open('stripe')} />
        </Inline>
      )}
      {adding.subject === 'account' && <AccountForm onClose={adding.close} />}
      {adding.subject === 'stripe' && (
        <WithOnline height={8}>{({ ConnectForm }) => <ConnectForm onClose={adding.close} />}</WithOnline>
      )}
    </Page>
  );
}

function AccountCard({ account }: { account: AccountOverview }): ReactNode {
  const t = useT();
  const { date } = useFormat();
  const mayChange = useKeeps()(account);
  const editing = useDialog<AccountOverview>();
  const clubs = useCall(listServableLedgers, {}).data?.clubs ?? [];
  const { id, name, kind, number, servesChurch, clubIds, waiting, lastLineDate, isShownToMembers, isPayable } = account;
  const served = [
    ...(servesChurch ? [t('church')] : []),
    ...clubs.filter((club) => clubIds.includes(club.id)).map((club) => club.name),
  ];
  const state =
    waiting > 0 ? (
      <Badge tone="yellow">{t('accounts.waiting', { count: waiting })}</Badge>
    ) : (
      <Badge tone="green">{t('queue.empty')}</Badge>
    );
  return (
    <Card title={name} action={lastLineDate && state}>
      <Facts
        facts={[
          [t('accounts.kind'), [t(`accounts.kinds.${kind}`), number].filter(Boolean).join(' · ')],
          [t('accounts.serves'), served.join(', ')],
          [
            t('accounts.members.title'),
            isShownToMembers && t(isPayable ? 'accounts.members.pay' : 'accounts.members.notPayable'),
          ],
          [t('accounts.lastLine'), lastLineDate ? date(lastLineDate) : t('accounts.noLines')],
        ]}
      />
      <Inline>
        <LinkButton to={TREASURY_PATHS.account(id)} label={t('accounts.open', { name })} icon={Scale} />
        {mayChange && (
          <Button label={t('accounts.edit')} icon={Pencil} variant="quiet" onPress={() => editing.open(account)} />
        )}
      </Inline>
      {editing.subject && <AccountForm account={editing.subject} onClose={editing.close} />}
    </Card>
  );
}
