import type { OpenLine, ProposedBooking } from '@ajour/shared-domain/banking';
import { useFormat } from '@ajour/shared-ui';
import { useShareText } from '@ajour/shared-ui/ledger';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import styles from './queue.module.css';
import type { Settling } from './use-settling';

/** Something that one press does with a waiting line. */
export interface Offer {
  title: string;
  details: string[];
  accept(): Promise<void>;
}

export function useProposalText(): (proposal: ProposedBooking) => Pick<Offer, 'title' | 'details'> {
  const t = useT();
  const { amount } = useFormat();
  const { who, where } = useShareText();
  return ({ shares, reason, isInstalment }) => ({
    title: shares.map(who).join(' + '),
    details: [
      shares
        .map((share) =>
          shares.length > 1
            ? `${where(share)} ${amount(share.amount)}`
            : [where(share), share.externalId].filter(Boolean).join(' · '),
        )
        .join(' + '),
      [t(`reasons.${reason}`), isInstalment && t('reasons.instalment')].filter(Boolean).join(' · '),
    ],
  });
}

export function useOffers(line: OpenLine, settling: Settling, remember: boolean): Offer[] {
  const t = useT();
  const { date } = useFormat();
  const textOf = useProposalText();
  if (line.reason === 'maybeDuplicate') {
    return (['same', 'other'] as const).map((answer) => ({
      title: t(`queue.${answer}`),
      details: [t(`queue.${answer}Text`)],
      accept: () => settling.answer(line, answer === 'same'),
    }));
  }
  return [
    ...line.batches.map((batch) => ({
      title: t('queue.deposit', { name: batch.name }),
      details: [date(batch.date), t('queue.depositText')],
      accept: () => settling.setAside(line, { countedBatchId: batch.id, keepBookings: true }),
    })),
    ...line.suggestions.map((proposal) => ({
      ...textOf(proposal),
      accept: () => settling.book(line, { shares: [...line.bookings, ...proposal.shares], remember }),
    })),
  ];
}

export function OfferButtons({
  offers,
  onAccept,
}: {
  offers: readonly Offer[];
  onAccept(offer: Offer): void;
}): ReactNode {
  const t = useT();
  if (offers.length === 0) return null;
  return (
    <fieldset className={styles.suggestions} aria-label={t('queue.suggestions')}>
      {offers.map((offer, index) => (
        // The second click of a double click would land on the next line's suggestion.
        <button
          key={[offer.title, ...offer.details].join()}
          type="button"
          onClick={({ detail }) => detail < 2 && onAccept(offer)}
        >
          <kbd>{index + 1}</kbd>
          <strong>{offer.title}</strong>
          {offer.details.map((detail) => (
            <span key={detail}>{detail}</span>
          ))}
        </button>
      ))}
    </fieldset>
  );
}
