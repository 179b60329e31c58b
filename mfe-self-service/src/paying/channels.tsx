import { useCall } from '@ajour/shared-auth';
import { getPaymentSheet, type PaymentSheet } from '@ajour/shared-domain/self-service';
import { Loaded, Muted } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useWording } from '../use-wording';
import { CopyRow } from './copy-row';
import styles from './paying.module.css';
import { useT } from './texts';

const QR_SIZE = 188;

interface BankProps {
  sheet: PaymentSheet;
  bank: NonNullable<PaymentSheet['bank']>;
  amount: number | undefined;
}

export function ByBank({ sheet, bank, amount }: BankProps): ReactNode {
  const t = useT();
  return (
    <section className={styles.channel}>
      <h3>{t('bank.title')}</h3>
      <CopyRow label={t('bank.account')} value={bank.compactNumber} shown={bank.number} />
      <CopyRow label={t(`reference.${bank.referenceKind}`)} value={bank.reference} />
      <CopyRow label={t('bank.holder')} value={bank.holderName} />
      {bank.qr && (amount || sheet.amount === null) && <BankCode sheet={sheet} amount={amount} />}
    </section>
  );
}

/** The server draws the code. None shows while it draws another, so a code never holds an earlier amount. */
function BankCode({ sheet, amount }: Omit<BankProps, 'bank'>): ReactNode {
  const t = useT();
  const { personId, ledger, fund } = sheet;
  const isDrawn = (amount ?? null) === sheet.amount;
  const redrawn = useCall(getPaymentSheet, isDrawn ? undefined : { personId, ledger, fundId: fund?.id, amount });
  return (
    <div className={styles.code}>
      <Loaded query={isDrawn ? { ...redrawn, data: sheet } : redrawn} height={QR_SIZE}>
        {({ bank }) => <img src={bank?.qr?.image} alt={t('bank.code')} width={QR_SIZE} height={QR_SIZE} />}
      </Loaded>
      <Muted>{t('bank.scan')}</Muted>
    </div>
  );
}

export function ByVipps({
  sheet,
  vipps,
}: {
  sheet: PaymentSheet;
  vipps: NonNullable<PaymentSheet['vipps']>;
}): ReactNode {
  const t = useT();
  return (
    <section className={styles.channel}>
      <h3>{t('vipps.title')}</h3>
      <CopyRow label={t('vipps.number')} value={vipps.number} />
      <CopyRow label={t('vipps.message')} value={sheet.message} />
      {vipps.link && (
        <div className={styles.code}>
          <img
            className={styles.notOnPhone}
            src={vipps.qr?.image}
            alt={t('vipps.code')}
            width={QR_SIZE}
            height={QR_SIZE}
          />
          <a href={vipps.link} target="_blank" rel="noreferrer">
            {t('vipps.open')}
          </a>
        </div>
      )}
    </section>
  );
}

/** Until the treasurer shows members an account, their own words say where to pay. */
export function WithoutAccount({ sheet }: { sheet: PaymentSheet }): ReactNode {
  const t = useT();
  const { contact } = useWording();
  return (
    <section className={styles.channel}>
      <h3>{t('where')}</h3>
      <p className={styles.instructions}>{sheet.howToPay ?? t('ask', { contact: contact(sheet) })}</p>
      <CopyRow label={t('reference.message')} value={sheet.message} />
    </section>
  );
}
