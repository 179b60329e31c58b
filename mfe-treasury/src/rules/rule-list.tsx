import { useAction, useCall, useCan, usePagedSource } from '@ajour/shared-auth';
import {
  deletePaymentRule,
  listBankAccounts,
  listPaymentRules,
  type PaymentRule,
  TREASURY_PATHS,
} from '@ajour/shared-domain/banking';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import { PersonLink } from '@ajour/shared-host';
import { ConfirmDialog, Muted, useRecordDialogs } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { useShareText } from '@ajour/shared-ui/ledger';
import { Rows3 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useKeeps } from '../accounts/use-keeps';
import { useT } from '../texts';
import { RuleForm } from './rule-form';
import styles from './rule-list.module.css';

export function RuleList(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const keeps = useKeeps();
  const { who, where } = useShareText();
  const deleteRule = useAction(deletePaymentRule);
  const { form, deleting, edit, remove } = useRecordDialogs<PaymentRule>();
  const nameOf = ({ payer, message }: PaymentRule): string => payer ?? message ?? '';
  const doomed = deleting.subject;
  const accounts = useCall(listBankAccounts, {}).data;
  const can = useCan();

  function mayChange({ accountId, shares }: PaymentRule): boolean {
    if (accountId === null) return shares.every(({ ledger }) => can(LEDGER_PERMISSION[ledger]));
    return accounts?.some((account) => account.id === accountId && keeps(account)) ?? false;
  }

  const placeOf = (share: PaymentRule['shares'][number]): string =>
    share.ledger === 'club' && !share.clubName ? '' : ` · ${where(share)}`;
  const columns: Column<PaymentRule>[] = [
    { id: 'payer', header: t('payer'), value: ({ payer }) => payer ?? t('noPayer'), phoneWidth: 110 },
    { id: 'message', header: t('message'), hide: 'onPhone' },
    { id: 'amount', header: t('amount'), type: 'money', width: 104, hide: 'onPhone' },
    {
      id: 'names',
      header: t('rules.goesTo'),
      grow: 2,
      phoneWidth: 130,
      value: ({ shares }) => shares.map((share) => who(share) + placeOf(share)).join(' + '),
      render: ({ shares }) => (
        <span className={styles.shares}>
          {shares.map((share, at) => (
            <Fragment key={JSON.stringify(share)}>
              {at > 0 && ' + '}
              <PersonLink personId={share.personId}>{who(share)}</PersonLink>
              {placeOf(share)}
            </Fragment>
          ))}
        </span>
      ),
    },
    { id: 'bookedCount', header: t('lines.title'), type: 'number', width: 80, hide: 'onPhone' },
    { id: 'bookedAmount', header: t('states.booked'), type: 'money', width: 112, hide: 'onPhone' },
  ];

  return (
    <>
      <Muted>{t('rules.intro')}</Muted>
      <PagedTable
        name="paymentRules"
        label={t('queue.tabs.rules')}
        source={usePagedSource(listPaymentRules, {})}
        columns={columns}
        defaultSort="payer"
        rowId={({ id }) => id}
        rowLabel={nameOf}
        rowActions={(rule) => [
          mayChange(rule) && edit(rule),
          {
            label: t('rules.showLines'),
            icon: Rows3,
            onAction: () => void navigate(`${TREASURY_PATHS.queue}?show=lines&rule=${rule.id}`),
          },
          mayChange(rule) && remove(rule),
        ]}
        empty={{ text: t('rules.empty') }}
      />
      {form.subject?.row && <RuleForm rule={form.subject.row} onClose={form.close} />}
      {doomed && (
        <ConfirmDialog
          title={t('rules.deleteTitle', { name: nameOf(doomed) })}
          description={t('rules.deleteText')}
          onConfirm={() => deleteRule({ id: doomed.id })}
          onClose={deleting.close}
        />
      )}
    </>
  );
}
