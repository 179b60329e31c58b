import { moveInImport } from '@ajour/shared-domain/imports';
import { isChanged } from '#core/directory';
import type { Importer, MemberList, Undoable } from '#core/imports';
import { judgePeople, PERSON_FIELDS, readPeople, storePeople } from '#features/person-admin';
import { insertAll } from '#platform/database';
import { describeResult } from './describe-result';
import { bookFigures } from './figures/book-figures';
import { planFigures } from './figures/plan-figures';
import { loadEarlierMoves } from './people/earlier-moves';
import { proposeFamilies } from './people/families';
import { type MoveInScope, moveInScope } from './scope';
import { undoMoveIn } from './undo';

export const moveInImporter: Importer<MoveInScope> & Undoable = {
  calls: moveInImport,
  // Its rows hold both ledgers' amounts.
  visibleTo: 'team.oversee',
  columns: { required: [], optional: [...PERSON_FIELDS, 'family', 'role', 'age', 'pledge', 'paid'] },
  scope: moveInScope,
  undo: undoMoveIn,

  exampleFields: [
    'externalId',
    'name',
    'birthDate',
    'address1',
    'postalCode',
    'city',
    'email',
    'cellPhone',
    'club',
    'pledge',
    'paid',
  ],
  example: async () => [],

  async plan(ctx, scope, sheet, culture) {
    const { team, season } = scope;
    const list = sheet as MemberList;
    const earlier = await loadEarlierMoves(ctx, team.id);
    const file = await readPeople(ctx, team, list, earlier.recall);
    const families = proposeFamilies(ctx, list, file, earlier.personIds);
    const notices = judgePeople(ctx, file);
    const figures = await planFigures(ctx, scope, list, file.rows, culture);

    const withMoney = new Set(
      figures.ledgers.flatMap(({ targets, openings }) => [...targets, ...openings].map(({ row }) => row)),
    );
    for (const row of file.rows) {
      if (row.line.outcome === 'import' && !isChanged(row.before, row.after) && !withMoney.has(row))
        row.line.leaveUnbooked('duplicate', 'personUnchanged');
    }
    const [only, another] = figures.ledgers;
    return {
      notices: [...notices, ...figures.notices],
      moveIn: { ...describeResult(ctx, list, file, figures), ...families },
      visibleTo: another ? 'team.oversee' : (only?.ledger.permission ?? 'people.manage'),
      async book(ctx, importId) {
        const clubIds = await storePeople(ctx, file);
        await insertAll(
          ctx.db,
          'movedInRecords',
          clubIds.map((recordId) => ({ importId, kind: 'club' as const, recordId })),
        );
        await earlier.remember(ctx.db, importId, file.rows);
        for (const plan of figures.ledgers) if (season) await bookFigures(ctx, plan, { season, importId, culture });
      },
    };
  },
};
