import type { OwnAccount } from '@ajour/shared-domain/self-service';
import { notify } from '@ajour/shared-host';
import { Button } from '@ajour/shared-ui';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { useWording } from '../use-wording';
import styles from './overview.module.css';

export function HowToPay({
  id,
  account,
  reference,
}: {
  id: string;
  account: OwnAccount;
  reference: string;
}): ReactNode {
  const t = useT();
  const { contact } = useWording();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(reference);
      notify(t('pay.copied', { reference }));
    } catch {
      notify(t('pay.notCopied', { reference }), 'warning');
    }
  }

  return (
    <div id={id} className={styles.part}>
      <h3>{t('pay.title')}</h3>
      <p className={styles.instructions}>{account.howToPay ?? t('pay.ask', { contact: contact(account) })}</p>
      <div className={styles.reference}>
        <p>
          <span className={styles.small}>{t('pay.reference')}</span>
          <strong>{reference}</strong>
        </p>
        <Button label={t('pay.copy')} icon={Copy} iconOnly="always" onPress={copy} />
      </div>
      {account.reference && <p className={styles.small}>{t('pay.orReference', { reference: account.reference })}</p>}
    </div>
  );
}
