import type { Figures } from '#core/ledger';
import type { Addressee, NewCopy } from '#core/notify';

const hasInbox = ({ by }: NewCopy): number => Number(by.includes('inbox'));

/**
 * Spouses who share their figures and an address get one mail. Each keeps their own inbox and Telegram.
 * The mail is that of a spouse with no inbox, since the other's may only say to sign in.
 */
export function oneMailPerCouple(
  copies: readonly NewCopy[],
  addressees: readonly Addressee[],
  figures: Figures,
): NewCopy[] {
  const addresses = new Map(addressees.map(({ about }) => [about.id, about.email?.toLowerCase()]));
  const ownMails = copies.filter(({ personId, aboutId, by }) => personId === aboutId && by.includes('mail'));
  const [mailed, spared] = [new Set<number>(), new Set<NewCopy>()];
  for (const copy of ownMails.sort((one, other) => hasInbox(one) - hasInbox(other))) {
    const partnerId = figures.get(copy.personId)?.partnerId ?? 0;
    if (mailed.has(partnerId) && addresses.get(partnerId) === addresses.get(copy.personId)) spared.add(copy);
    else mailed.add(copy.personId);
  }
  return copies.flatMap((copy) => {
    if (!spared.has(copy)) return copy;
    const by = copy.by.filter((way) => way !== 'mail');
    return by.length > 0 ? { ...copy, by } : [];
  });
}
