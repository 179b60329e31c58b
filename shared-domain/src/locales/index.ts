import { loadersOf } from '../languages';
import type en from './en';

/** The texts of every problem code, to fetch by language. */
export const problemLoaders = loadersOf<typeof en>((language) => import(`./${language}/index.ts`));
