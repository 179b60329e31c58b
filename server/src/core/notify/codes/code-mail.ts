import { CODE_MINUTES, type CodeRequest, drawCode, reserveCodes } from '#core/directory';
import type { Context } from '#platform/calls';
import { translatorOf } from '#platform/wording';
import type { Letter } from '../mail/letter';
import { type Copy, localeOfCopy } from '../notices/copies';
import { post } from '../notices/post';
import en from './locales/en.json';

const textsIn = translatorOf(en, (language) => import(`./locales/${language}.json`));

/** Queues the mails like a password link's, with the code's ticket for the link. It says nothing of whether any went. */
export async function mailSignInCodes(ctx: Context, request: CodeRequest): Promise<void> {
  for (const { ticket, readerId, aboutId } of await reserveCodes(ctx, request))
    await post(ctx, { teamId: null, kind: 'accountLink', visibleTo: 'association.manage' }, [
      { personId: readerId, aboutId, by: ['mail'], linkHash: ticket },
    ]);
}

/** The mail with a sign-in code, if the copy stands for one that still holds. */
export async function codeLetterOf(outer: Context, copy: Copy): Promise<Letter | undefined> {
  const code = await outer.write((ctx) => drawCode(ctx, copy.linkHash ?? ''));
  if (!code) return undefined;
  const locale = localeOfCopy(copy);
  const t = textsIn(locale);
  const whose = copy.personId === copy.aboutId ? 'own' : 'child';
  const params = { recipient: copy.readerFirstName, name: copy.aboutFirstName, code: code.digits };
  return {
    to: code.to,
    locale,
    topic: t(`${whose}.topic`, params),
    text: t(`${whose}.text`, params),
    footer: t('footer', { minutes: CODE_MINUTES }),
  };
}
