import { placeOf, renewLink } from '#core/directory';
import type { Context } from '#platform/calls';
import { codeLetterOf } from '../codes/code-mail';
import { type Copy, localeOfCopy } from '../notices/copies';
import { messageTexts } from '../notices/wording';
import type { Letter } from './letter';

/**
 * The mail that carries an account link, or a sign-in code. The link gets its secret only now, so the database never
 * holds one. There is no mail if the link has been withdrawn, or the address changed, while it waited.
 */
export async function linkLetterOf(outer: Context, copy: Copy): Promise<Letter | undefined> {
  const withCode = copy.teamName === null && (await codeLetterOf(outer, copy));
  if (withCode) return withCode;
  const to = copy.loginName ?? copy.email;
  const { linkHash } = copy;
  if (!to || !linkHash) return undefined;
  const kind = copy.loginName === null ? 'invitation' : 'password';
  const link = await outer.write(async (ctx) => {
    const renewed = await renewLink(ctx, linkHash, { kind, email: to });
    if (renewed)
      await ctx.db
        .updateTable('messageRecipients')
        .set({ linkHash: renewed.tokenHash })
        .where('id', '=', copy.id)
        .execute();
    return renewed;
  });
  if (!link) return undefined;

  const locale = localeOfCopy(copy);
  const t = messageTexts(locale);
  const params = { recipient: copy.readerFirstName, team: copy.teamName ?? 'Ajour' };
  return {
    to,
    locale,
    topic: t(`${kind}.topic`, params),
    text: [t(`${kind}.text`, params), await placeOf(outer.db, copy.personId)].filter(Boolean).join('\n\n'),
    action: { label: t(`${kind}.action`), url: link.url },
    footer: t(`${kind}.footer`),
  };
}
