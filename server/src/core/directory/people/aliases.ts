import { createHmac } from 'node:crypto';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { groupBy } from '#platform/lists';

type Numbered = Pick<Row<'people'>, 'id' | 'externalId'>;

/** How files from before a merge or an erasure name a team's people. */
export interface Aliases {
  /** Whose record took over this id. */
  heirOfId(id: number): number | undefined;
  heirOfNumber(number: string): number | undefined;
  /** The other ids that this person's payments may have been imported under. */
  formerIdsOf(person: Numbered): number[];
}

function hashOfNumber({ services }: Context, number: string): string {
  return createHmac('sha256', services.fingerprintKey).update(`member ${number}`).digest('base64url');
}

/** Notes that `former`'s id and member number now mean this person. */
export async function addAlias(ctx: Context, personId: number, former: Row<'people'>): Promise<void> {
  const { id: formerId, teamId, externalId } = former;
  if (teamId === null) return;
  const numberHash = externalId && hashOfNumber(ctx, externalId);
  await ctx.db.insertInto('personAliases').values({ teamId, personId, formerId, numberHash }).execute();
}

export async function loadAliases(ctx: Context, teamId: number): Promise<Aliases> {
  const rows = await ctx.db
    .selectFrom('personAliases')
    .selectAll()
    .where('teamId', '=', teamId)
    .orderBy('id')
    .execute();
  const byId = new Map(rows.map(({ formerId, personId }) => [formerId, personId]));
  const byHash = groupBy(rows, ({ numberHash }) => numberHash);
  const byPerson = groupBy(rows, ({ personId }) => personId);
  const heirsOf = (number: string | null): number[] =>
    (number && rows.length > 0 && byHash.get(hashOfNumber(ctx, number))?.map(({ personId }) => personId)) || [];

  return {
    heirOfId: (id) => byId.get(id),
    heirOfNumber: (number) => heirsOf(number).at(-1),
    formerIdsOf({ id, externalId }) {
      if (rows.length === 0) return [];
      // The number may have been given again, to a new record of someone who came back.
      const holders = [id, ...heirsOf(externalId)];
      const ids = holders.flatMap((holder) => [
        holder,
        ...(byPerson.get(holder) ?? []).map(({ formerId }) => formerId),
      ]);
      return [...new Set(ids)].filter((former) => former !== id);
    },
  };
}
