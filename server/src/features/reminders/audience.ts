import { ageOn } from '@ajour/shared-domain/dates';
import type { MutableTopic } from '@ajour/shared-domain/messages';
import { isUnderGuardianship } from '@ajour/shared-domain/people';
import type { Figures, Ledger } from '#core/ledger';
import { type Addressee, addresseesOf, isReached } from '#core/notify';
import type { Context, Team } from '#platform/calls';
import { mutedAmong } from './topics/topics';

/** `readers` holds only those who can be reached and want the topic. */
export type Willing = Addressee & { hasTurnedOff: boolean };

export async function willingReaders(
  ctx: Context,
  team: Team,
  ledger: Ledger,
  topic: MutableTopic,
  personIds: readonly number[],
): Promise<Willing[]> {
  const addressees = await addresseesOf(ctx, team.today, personIds, ledger.permission);
  const readerIds = addressees.flatMap(({ readers }) => readers.map(({ person }) => person.id));
  const muted = await mutedAmong(ctx.db, topic, readerIds);
  return addressees.map(({ about, readers }) => ({
    about,
    readers: readers.filter((reader) => isReached(reader) && !muted.has(reader.person.id)),
    hasTurnedOff: readers.some(({ person }) => muted.has(person.id)),
  }));
}

/** A child's own page may hide their status while a target waits for a parent, so no message tells it to them. */
export function isHiddenFromChild({ today }: Team, figures: Figures, { about }: Addressee): boolean {
  return figures.get(about.id)?.proposed !== undefined && isUnderGuardianship(ageOn(today, about.birthDate));
}
