import type { Checked } from '@ajour/shared-domain/api';
import { type PreviewTotals, type previewMessage, ROUTES_TO_READER } from '@ajour/shared-domain/messages';
import { foundBy } from '@ajour/shared-domain/text';
import type * as z from 'zod';
import { reachedAmong } from '#core/directory';
import { isReached, wordingOf } from '#core/notify';
import type { Context } from '#platform/calls';
import { type Plan, planOf } from './plan';

function exampleOf(ctx: Context, { team, message, addressees, copies }: Plan): PreviewTotals['example'] {
  const copy = copies.find(({ by }) => by.length > 0);
  const addressee = addressees.find(({ about }) => about.id === copy?.aboutId);
  const reader = addressee?.readers.find(({ person }) => person.id === copy?.personId)?.person;
  if (!copy || !addressee || !reader) return null;
  const { displayName: aboutName, firstName: aboutFirstName, externalId: memberNumber } = addressee.about;
  const names = { readerFirstName: reader.firstName, aboutName, aboutFirstName, memberNumber };
  const filled = { ...message, ...names, values: JSON.stringify(copy.values), currency: team.currency };
  return { ...wordingOf(filled, ctx.caller.locale), personId: reader.id, displayName: reader.displayName };
}

export async function preview(
  ctx: Context,
  { search, offset = 0, limit = Number.POSITIVE_INFINITY, ...draft }: Checked<typeof previewMessage>,
): Promise<z.output<typeof previewMessage.output>> {
  const plan = await planOf(ctx, draft);
  const everyone = plan.addressees.map(({ about, readers }) => ({
    personId: about.id,
    displayName: about.displayName,
    readers: readers
      .filter(isReached)
      .map(({ person, by }) => ({ personId: person.id, displayName: person.displayName, by })),
  }));
  const unreachable = everyone.filter(({ readers }) => readers.length === 0);
  const reachable = everyone.filter(({ readers }) => readers.length > 0);
  const matching = foundBy(search, [...unreachable, ...reachable], ({ displayName }) => displayName);
  const shown = matching.slice(offset, offset + limit);
  const phones = await reachedAmong(
    ctx,
    plan.team.id,
    shown.map(({ personId }) => personId),
  );
  const copies = ROUTES_TO_READER.map((way) => [way, plan.copies.filter(({ by }) => by.includes(way)).length]);

  return {
    rows: shown.map((row) => ({ ...row, cellPhone: phones.get(row.personId) ?? null })),
    page: {
      total: matching.length,
      people: everyone.length,
      unreachable: unreachable.length,
      recipients: plan.copies.length,
      unreachableRecipients: plan.copies.filter(({ by }) => by.length === 0).length,
      copies: Object.fromEntries(copies) as PreviewTotals['copies'],
      example: exampleOf(ctx, plan),
    },
  };
}
