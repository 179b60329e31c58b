import { loadersOf } from '../languages';
import type en from './en';

/** The texts of every problem code, to fetch by language. */
export const problemLoaders: ReturnType<typeof loadersOf<typeof en>> & { digest?: string | undefined } = {
  ...loadersOf<typeof en>((language) => import(`./${language}/index.ts`)),
  // A browser's production build fills this in. Two builds with the same digest have the same texts.
  digest: process.env.PROBLEM_TEXTS_DIGEST,
};
