import { wordKey } from '../reader/headers';

/** `head` and `parent` are the adults of a household. A `relative` lives in it and gets no link. */
export type FamilyRole = 'head' | 'parent' | 'child' | 'relative';

const WORDS: Record<FamilyRole, string> = {
  head: 'head, head of household, head of family, hovedmedlem, hovedperson, głowa rodziny, haushaltsvorstand, hauptmitglied, gezinshoofd, hoofd, cabeza de familia, titular',
  parent:
    'parent, father, mother, dad, mum, mom, husband, wife, spouse, partner, guardian, far, mor, forelder, foresatt, ektefelle, mann, kone, samboer, ojciec, matka, tata, mama, rodzic, opiekun, mąż, żona, małżonek, małżonka, ' +
    'vater, mutter, elternteil, ehemann, ehefrau, ehepartner, ehepartnerin, frau, vader, moeder, ouder, echtgenoot, echtgenote, man, vrouw, padre, madre, esposo, esposa, marido, cónyuge, tutor',
  child:
    'child, son, daughter, barn, sønn, datter, dziecko, syn, córka, kind, sohn, tochter, zoon, dochter, hijo, hija, hijo/a, niño, niña',
  relative:
    'other, relative, grandparent, grandmother, grandfather, sibling, brother, sister, lodger, annet, bestemor, bestefar, mormor, farmor, morfar, farfar, bror, søster, leieboer, babcia, dziadek, brat, siostra, ' +
    'oma, opa, großmutter, großvater, bruder, schwester, broer, zus, inwonend, abuelo, abuela, hermano, hermana, otro',
};

const ROLES = new Map(
  Object.entries(WORDS).flatMap(([role, words]) =>
    words.split(', ').map((word) => [wordKey(word), role as FamilyRole]),
  ),
);

export const roleNamed = (text: string): FamilyRole | undefined => (text ? ROLES.get(wordKey(text)) : undefined);
