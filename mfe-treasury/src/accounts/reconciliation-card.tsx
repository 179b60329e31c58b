import { RECONCILED_PARTS, type Reconciliation } from '@ajour/shared-domain/banking';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Badge, Card, Muted, useFormat } from '@ajour/shared-ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './reconciliation-card.module.css';

interface Props {
  figures: Reconciliation;
  /** A part's name, or `clubs-` and a club's id. Undefined is the bank's whole sum. */
  chosen: string | undefined;
  onChoose(part: string | undefined): void;
}

export function ReconciliationCard({ figures, chosen, onChoose }: Props): ReactNode {
  const t = useT();
  const { money, amount } = useFormat();
  const { total, incoming, moneyIn, moneyOut, byClub, balances } = figures;
  const difference = sumAmounts([total, ...RECONCILED_PARTS.map((part) => -figures[part])]);
  const shown = RECONCILED_PARTS.filter((part) => incoming[part] > 0);
  const verdict =
    difference === 0 ? (
      <Badge tone="green" icon={Check}>
        {t('proof.addsUp')}
      </Badge>
    ) : (
      <Badge tone="red">{t('proof.differs', { amount: money(difference) })}</Badge>
    );
  const figure = (key: string | undefined, label: string, value: number, sign?: string): ReactNode => (
    <button
      key={label}
      type="button"
      className={styles.figure}
      data-part={key}
      data-sign={sign}
      aria-pressed={chosen === key}
      onClick={() => onChoose(key)}
    >
      <span>{label}</span>
      <strong>{amount(value)}</strong>
    </button>
  );
  return (
    <Card title={t('proof.title')} action={verdict}>
      <Muted>
        {t('proof.inAndOut', { in: money(moneyIn), out: money(moneyOut) })}{' '}
        {balances && t('proof.balances', { opening: money(balances.opening), closing: money(balances.closing) })}
      </Muted>
      <div
        className={styles.bar}
        role="img"
        aria-label={t('proof.picture', {
          parts: shown.map((part) => `${t(`parts.${part}`)} ${money(incoming[part])}`).join(', '),
        })}
      >
        {shown.map((part) => (
          <span
            key={part}
            data-part={part}
            style={{ flexGrow: incoming[part] / moneyIn }}
            title={`${t(`parts.${part}`)} ${money(incoming[part])}`}
          />
        ))}
      </div>
      <div className={styles.sum}>
        {figure(undefined, t('proof.total'), total)}
        {RECONCILED_PARTS.map((part, index) =>
          figure(part, t(`parts.${part}`), figures[part], index === 0 ? '=' : '+'),
        )}
      </div>
      {byClub.length > 1 && (
        <div className={styles.clubs}>
          {byClub.map((club) => figure(`clubs-${club.clubId}`, club.name, club.amount))}
        </div>
      )}
    </Card>
  );
}
