import type { TextKey, TextParams } from '@ajour/shared-domain/languages';
import { translatorOf } from '#platform/wording';
import en from './locales/en.json';

export const importTexts = translatorOf(en, (language) => import(`./locales/${language}.json`));

export type RemarkCode = TextKey<typeof en.remarks>;

/** Something to tell the user about a file or a line. It is put into words only when it is shown. */
export interface Remark {
  code: RemarkCode;
  params?: TextParams | undefined;
}

/** Stops the reading of a file that cannot be imported at all. */
export class UnreadableFile extends Error {
  readonly remark: Remark;

  constructor(code: RemarkCode, params?: TextParams) {
    super(code);
    this.remark = { code, params };
  }
}
