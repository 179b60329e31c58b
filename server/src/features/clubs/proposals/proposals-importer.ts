import { clubProposalsImport } from '@ajour/shared-domain/imports';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { toAmount } from '@ajour/shared-domain/money';
import { nameKey } from '@ajour/shared-domain/text';
import type { Insertable } from 'kysely';
import { exampleMembers, type Importer, loadPeopleLookup, type Undoable, undoTargets } from '#core/imports';
import { insertAll, type Tables } from '#platform/database';
import { invalid } from '#platform/refusals';
import { type ClubScope, clubScope } from '../club-scope';
import { allSeasons, assertNotArchived, seasonOn, seasons } from '../seasons/seasons';
import { loadTargetLocks } from '../transactions/locks';
import { assertProposalsWithinBound } from './proposal-bound';
import { usableTargetTypes } from './target-types';

export const proposalsImporter: Importer<ClubScope & { clubSeasonId: number }> & Undoable = {
  calls: clubProposalsImport,
  visibleTo: 'clubs.manage',
  columns: {
    required: [['externalId', 'personId'], ['targetType'], ['amount']],
    optional: ['name', 'description', 'currency'],
  },

  async scope(ctx, destination) {
    const scope = await clubScope(ctx, destination);
    const season = destination.clubSeasonId
      ? await seasons.get(ctx, destination.clubSeasonId, 'clubSeasonId')
      : seasonOn(scope.team.today, await allSeasons(ctx.db));
    if (!season) throw invalid({ code: 'required', field: 'clubSeasonId' });
    assertNotArchived(season);
    return { ...scope, clubSeasonId: season.id };
  },

  async example(ctx, scope) {
    const [type] = await usableTargetTypes(ctx.db, scope.team.id);
    return (await exampleMembers(ctx.db, scope)).map((member) => ({
      ...member,
      targetType: type?.name ?? '',
      amount: '0',
    }));
  },
  exampleFields: ['personId', 'externalId', 'name', 'targetType', 'amount', 'description'],

  async undo({ db }, { id, clubId, clubSeasonId }) {
    const lockOf = await loadTargetLocks(db, { clubId: clubId ?? 0, clubSeasonId: clubSeasonId ?? 0 });
    return undoTargets(db, 'clubProposals', id, ({ personId }) => Boolean(lockOf(personId)));
  },

  async plan(ctx, { team, clubId, clubSeasonId }, sheet) {
    const lockOf = await loadTargetLocks(ctx.db, { clubId, clubSeasonId });
    const findPerson = await loadPeopleLookup(ctx, team.id);
    const types = await usableTargetTypes(ctx.db, team.id);
    const stored = await ctx.db
      .selectFrom('clubProposals')
      .select(['personId', 'clubTargetTypeId', 'proposedAmount'])
      .where((where) => where.and({ clubId, clubSeasonId }))
      .where('status', '!=', TARGET_STATUS.Archived)
      .execute();
    const storedAmounts = new Map(stored.map((row) => [`${row.personId} ${row.clubTargetTypeId}`, row.proposedAmount]));
    const firstLines = new Map<string, number>();
    const toBook: Insertable<Tables['clubProposals']>[] = [];

    for (const line of sheet.openLines()) {
      const proposedAmount = sheet.amount(line);
      if (proposedAmount === 0) {
        findPerson.nameOnly(line);
        continue;
      }
      if (proposedAmount !== undefined && proposedAmount < 0) line.fail('negativeTarget', 'amount');
      const person = findPerson(line);
      if (person && person.clubId !== clubId) line.fail('notInClub', 'externalId', { name: person.displayName });
      const type = types.find((candidate) => candidate.nameKey === nameKey(line.text('targetType')));
      if (!type)
        line.fail(types.length > 0 ? 'unknownTargetType' : 'noTargetTypes', 'targetType', {
          choices: types.map(({ name }) => name).join(', '),
        });
      const description = line.limitedText('description');
      line.description = [type?.name, description].filter(Boolean).join(' · ');
      if (!person || !type || !proposedAmount || line.outcome === 'error') continue;

      const key = `${person.id} ${type.id}`;
      const [storedAmount, firstLine] = [storedAmounts.get(key), firstLines.get(key)];
      const lock = lockOf(person.id);
      if (storedAmount === proposedAmount) line.leaveUnbooked('duplicate', 'sameProposal');
      else if (lock) line.fail(lock.code, undefined, lock.params);
      else if (storedAmount !== undefined) line.fail('otherProposal', 'amount', { amount: toAmount(storedAmount) });
      else if (firstLine) line.fail('proposalTwice', 'targetType', { other: firstLine });
      else {
        firstLines.set(key, line.number);
        const place = { teamId: team.id, clubId, clubSeasonId, clubTargetTypeId: type.id, personId: person.id };
        toBook.push({ ...place, proposedAmount, description, status: TARGET_STATUS.Pending, importLine: line.number });
      }
    }
    return {
      async book(importId) {
        await insertAll(
          ctx.db,
          'clubProposals',
          toBook.map((proposal) => ({ ...proposal, importId })),
        );
        await assertProposalsWithinBound(ctx.db, { clubId, clubSeasonId });
      },
    };
  },
};
