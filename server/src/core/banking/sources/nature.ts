import type { Money } from '@ajour/shared-domain/money';
import { fold } from '@ajour/shared-domain/text';
import type { Nature } from './source';

/** A provider pays out in one sum what its own report lists payer by payer. */
const PAYOUT = /\butb(\.|etaling)? ?\d*.{0,20}\bvippsnr|\butbetaling (fra )?vipps\b|\bvipps.{0,20}\butb(\.|etaling\b)/;

const RETURN = new RegExp(
  '\\b(retur|retour\\w*|return(ed)?|returnert|tilbake(for|betal)\\w*|refusjon|refund\\w*|revers(al|ed|ering)|chargeback|' +
    'rue?ck(ue?berw|buch|last|zahl|erstatt|gabe)\\w*|erstattung|storn\\w+|zwrot\\w*|zwolnienie blokady|terug(boek|stort|betal)\\w*|' +
    'devolucion|retrocesion|reembolso|released? hold|hold released?)\\b',
);

/** The nature of a bank's movement, by its sign and by all the words that came with it. */
export function natureOf(amount: Money, words: string): Nature {
  const folded = fold(words);
  if (RETURN.test(folded)) return 'return';
  if (amount < 0) return 'outgoing';
  return PAYOUT.test(folded) ? 'payout' : 'payment';
}
