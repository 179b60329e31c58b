import { fold } from '@ajour/shared-domain/text';

const NUMBER_WORD = 'nummer|number|numero|numer|num|nro|nr|no|n[º°]|id';
const MEMBER_WORD = 'medlems?|member(?:ship)?|mitglieds?|lid|lidmaatschaps?|socio|czlon(?:ek|ka|kowski)';
const NUMBER = String.raw`[a-z]{0,4}-?\d+[a-z]?(?![a-z\d]|[/.,:-]\d)`;

const LABELLED = new RegExp(
  String.raw`(?:([a-z]+)[ .-]{1,2})?(?<![a-z\d])` +
    `(?:((?:${MEMBER_WORD})[ .-]?(?:${NUMBER_WORD})|(?:${NUMBER_WORD})\\.? (?:de )?(?:${MEMBER_WORD}))|(${MEMBER_WORD})|${NUMBER_WORD}|#)` +
    `[ .:#]{0,3}(${NUMBER}(?: ?(?:,|&|\\+|og|and|i|und|en|y) ?${NUMBER})*)`,
  'g',
);

/** What else has a number, so that `Faktura nr 1004` names nobody. */
const NUMBERED_THINGS =
  /faktur|^f[av]$|invoice|factu|rechnung|regning|^ord(re|er)|bestil|bestel|zamowien|pedido|recibo|konto|account|rachun|rekening|cuenta|^k[au]rt|^card|^pas|^ref|kunde|klant|client|^customer|^kid|^tel|^tlf|^mob|vipps|^trans|^batch|^arkiv|^bilag|^beleg|mandat|^lodd|^lot|ticket|bill?et|umow|vertrag|^contra|^avtale|^rat[ae]|^termin|^de[lk]|^uke|^week|^gr(up|oep|oup)|^lag$|^team|^rom$|^room|^hytte|^hus|^haus|^huis|^dom|^lok|^start/;

const HOUSE_NUMBER =
  /(\b(ul|al|os|pl|ulica|calle|avda)[. ]\D{1,30}|(gat[ae]n?|ve[ig]en|strasse|weg|straat) )n[ro]\.? ?\d+/g;

export const isYear = (number: string): boolean => /^(199|20[0-4])\d$/.test(number);

/** The numbers that a text labels as a member's, as in `nr 1004` or `medlem 1004 og 1005`. */
export function labelledNumbers(text: string): string[] {
  if (!/\d/.test(text)) return [];
  return [...fold(text).replace(HOUSE_NUMBER, '').matchAll(LABELLED)].flatMap(
    ([, before = '', full, memberOnly, list = '']) => {
      if (!full && !memberOnly && NUMBERED_THINGS.test(before)) return [];
      const numbers = list.match(new RegExp(`(?<![a-z])${NUMBER}`, 'g')) ?? [];
      // "Kontingent medlem 2025" is about the year.
      return memberOnly ? numbers.filter((number) => !isYear(number)) : numbers;
    },
  );
}
