import type { Checked } from '@ajour/shared-domain/api';
import type { listRemindable, Remindable } from '@ajour/shared-domain/reminders';
import type * as z from 'zod';
import { paymentsInThrough } from '#core/banking';
import { clubs } from '#core/directory';
import type { Context } from '#platform/calls';
import { openLedger } from '../settings';
import { findOwing, type Owing, placesIn, queueCheck } from './owing';

export async function listOwing(
  ctx: Context,
  { kind, ...input }: Checked<typeof listRemindable>,
): Promise<z.output<typeof listRemindable.output>> {
  const { team, ledger } = await openLedger(ctx, input.ledger);
  if (input.clubId) await clubs.getIn(ctx, team.id, input.clubId, 'clubId');
  const clubId = ledger.clubFor(null, input.clubId) ?? undefined;
  const places = (await placesIn(ctx.db, team, ledger)).filter((place) => !clubId || place.clubId === clubId);
  const { owing } = await findOwing(ctx, { team, ledger, kind, clubId });
  const mayHavePaid = await queueCheck(ctx, team, kind === 'behind' ? places : []);

  function obstacleOf(one: Owing): Remindable['obstacle'] {
    if (one.readers.length === 0) return one.hasTurnedOff ? 'turnedOff' : 'unreachable';
    return kind === 'behind' && mayHavePaid(one) ? 'inQueue' : null;
  }

  const covered = [];
  for (const place of places) covered.push(await paymentsInThrough(ctx, team, place));
  return {
    paymentsInThrough: covered.filter((date) => date !== null).sort()[0] ?? null,
    people: owing.map((one) => ({
      ...one,
      personId: one.person.id,
      name: one.about.displayName,
      clubName: places.find((place) => place.clubId !== null && place.clubId === one.clubId)?.name ?? null,
      isShared: one.partnerId !== null,
      obstacle: obstacleOf(one),
    })),
  };
}
