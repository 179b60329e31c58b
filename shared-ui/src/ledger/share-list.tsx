import type { NamedShare } from '@ajour/shared-domain/ledger';
import { useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import type { NameLink } from './name-link';
import { useT } from './texts';

/** A share's ledger or fund, and whose it is. */
export function useShareText(): {
  who(share: NamedShare): string;
  where(share: Pick<NamedShare, 'clubName' | 'fundName'>): string;
} {
  const t = useT();
  return {
    who: ({ displayName, giver }) => displayName ?? [t('otherIncome'), giver].filter(Boolean).join(': '),
    where: ({ clubName, fundName }) => clubName ?? [t('church'), fundName].filter(Boolean).join(' · '),
  };
}

/** Where a payment goes. One share that is the whole payment needs no amount. */
export function ShareList({
  shares,
  hasAmounts = shares.length > 1,
  Name,
}: {
  shares: readonly NamedShare[];
  hasAmounts?: boolean;
  Name: NameLink;
}): ReactNode {
  const { amount } = useFormat();
  const { who, where } = useShareText();
  const lines = shares.map((share, place) => ({ share, place }));
  return lines.map(({ share, place }) => (
    <span key={place}>
      <strong>
        <Name personId={share.personId}>{who(share)}</Name>
      </strong>{' '}
      · {where(share)}
      {hasAmounts && ` · ${amount(share.amount)}`}
    </span>
  ));
}
