import type { Checked } from '@ajour/shared-domain/api';
import type { previewStatementMailing, sendStatements } from '@ajour/shared-domain/church';
import type * as z from 'zod';
import { post } from '#core/notify';
import { audit, type Context } from '#platform/calls';
import { conflict } from '#platform/refusals';
import { addressOf } from './address';
import { namesOf } from './giving-statement';
import { allowedPostings } from './giving-statements';
import { needsPaper, type Posting } from './mailing';

type Mailing = z.output<typeof previewStatementMailing.output>;

const isDue = ({ copies, earlier }: Posting, again = false): boolean =>
  copies.length > 0 && (again || earlier !== 'sent');
const isNegative = ({ lowestTotal }: Posting): boolean => lowestTotal < 0;

function paperList({ caller }: Context, postings: readonly Posting[]): Mailing['paper'] {
  return postings.filter(needsPaper).map(
    ({
      statement: {
        recipients: [person],
      },
    }) => ({
      personId: person.id,
      name: person.displayName,
      address: addressOf(person, caller.locale).join(', '),
    }),
  );
}

export async function previewMailing(ctx: Context, input: Checked<typeof previewStatementMailing>): Promise<Mailing> {
  const postings = await allowedPostings(ctx, input);
  const due = postings.filter((posting) => isDue(posting, input.again));
  const reachedBy = (channel: 'mail' | 'inbox'): number =>
    due.filter(({ copies }) => copies.some(({ by }) => by.includes(channel))).length;
  return {
    due: due.length,
    byMail: reachedBy('mail'),
    inInbox: reachedBy('inbox'),
    alreadySent: postings.filter(({ earlier }) => earlier === 'sent').length,
    negative: due.filter(isNegative).map(({ statement, lowestTotal }) => ({
      personId: statement.recipients[0].id,
      name: namesOf(statement),
      total: lowestTotal,
    })),
    paper: paperList(ctx, postings),
  };
}

export async function send(
  ctx: Context,
  input: Checked<typeof sendStatements>,
): Promise<z.output<typeof sendStatements.output>> {
  const { id: teamId } = await ctx.currentTeam();
  const postings = await allowedPostings(ctx, input);
  const due = postings.filter((posting) => isDue(posting, input.again));
  const negative = due.find(isNegative);
  if (negative && !input.negatives)
    throw conflict({ code: 'negativeStatement', field: 'negatives', params: { name: namesOf(negative.statement) } });

  const sent = due.filter((posting) => input.negatives === 'send' || !isNegative(posting));
  const paper = paperList(ctx, postings);
  if (sent.length === 0) return { sent: 0, messageId: null, paper };
  // Whoever reads the message in the history sees no amounts, so the clubs' ledger asks for nothing more.
  const shown = { teamId, visibleTo: 'church.manage' } as const;
  const { id } = await post(
    ctx,
    { ...shown, kind: 'statement' },
    sent.flatMap(({ copies }) => copies),
  );
  await audit(ctx, {
    ...shown,
    record: 'messages',
    recordId: id,
    action: 'create',
    after: { recipients: sent.length },
  });
  return { sent: sent.length, messageId: id, paper };
}
