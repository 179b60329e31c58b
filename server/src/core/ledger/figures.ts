import type { Checked } from '@ajour/shared-domain/api';
import type { IsoDate, Period } from '@ajour/shared-domain/dates';
import type { AmountPlaceholder } from '@ajour/shared-domain/messages';
import { type Money, money, sum } from '@ajour/shared-domain/money';
import type { acceptChildTarget, Instalment } from '@ajour/shared-domain/self-service';
import type { Selectable } from 'kysely';
import { byPerson } from '#platform/lists';
import type { TargetColumns } from './tables';

/**
 * By person id. Someone has `proposed` only while a proposal waits for them, and that amount is their own.
 * The others are shared with the spouse whom `partnerId` names.
 */
export type Figures = Map<number, Partial<Record<AmountPlaceholder, Money>> & { partnerId?: number | null }>;

/** How far one person has come with the targets of one period. */
export interface TargetProgress extends Period {
  clubId: number | null;
  seasonName: string | null;
  /** Gifts to a fund count only where a target has that `fundId`. */
  targets: { id: number; name: string; amount: Money; fundId?: number; purpose?: string | null }[];
  amounts: { target: Money; paid: Money; due: Money };
  schedule: Instalment[];
  household: { spouseId: number; spouseName: string; ownPaid: Money } | null;
  carriedIn: Money;
}

export interface WaitingTarget extends Selectable<TargetColumns>, Period {
  clubId: number | null;
  /** The name of the target's type. */
  name: string;
  typeDeclaration: string | null;
  purpose: string | null;
  replacesAmount: Money | null;
  /** The day by which all of it is due. */
  dueBy: IsoDate;
}

export type OwnAcceptance = Omit<Checked<typeof acceptChildTarget>, 'personId' | 'ledger' | 'targetId'>;

export const shortfall = (due: Money, paid: Money): Money => money(Math.max(0, due - paid));

export function withProposals(figures: Figures, waiting: readonly { personId: number; amount: Money }[]): Figures {
  for (const [personId, own] of byPerson(waiting))
    figures.set(personId, { ...figures.get(personId), proposed: sum(own.map(({ amount }) => amount)) });
  return figures;
}
