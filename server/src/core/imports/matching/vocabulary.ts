const setOf = (...lists: string[]): Set<string> => new Set(lists.join(' ').split(' '));

/** They belong to a name, as in `van Dijk`, or to the words around one, as in `transferencia de`. */
const PARTICLES = setOf('de del der den van von ter ten la las los el di da du af');

/**
 * Words that stand beside a name without being part of it, folded. A word that is not here keeps the name
 * beside it from matching, which is the safe mistake. So nothing that people are called belongs here: not `mai`.
 */
const FILLERS = setOf(
  'herr frau hr dhr mw mevr heer pani mr mrs ms sr sra srta',
  'fra til for av from to od dla za na z fur voor para por su favor en',
  'innland utland giro nettgiro nettbank mobilbank straks kreditering innskudd vipps bizum blik ideal tikkie sepa fast',
  'incoming received instant credit deposit online standing order dauerauftrag eingang echtzeit euro',
  'przychodzacy przych zewnetrzny wewnetrzny krajowy natychmiastowy elixir uznanie rachunek konto telefon',
  'recibida recibido inmediata inmediato abono ingreso traspaso ordinaria periodica',
  'gave gaver gift bidrag stotte kollekt tiende dugnad leir sommerleir medlem medlemskap member membership fee dues',
  'darowizna ofiara oboz czlonkowska spende mitglied gave bijdrage contributie lid cuota donativo aportacion socio',
  'nr no ref kid iban bic melding message tytul tytulem concepto omschrijving kenmerk ul',
  'januar februar mars juli september oktober november desember january february july october december',
  'januari februari maart marz dezember styczen lipiec wrzesien pazdziernik enero febrero marzo junio septiembre octubre',
);

const FILLER_STEMS =
  /betal|overfor|kontingent|^payment|^transf|^donati|^przelew|^wplat|^skladk|ue?berw|gutschr|zahlung|beitrag$|overboeking|schrijving$|storting$|nummer$|^(medlems|lid|mitglieds)nr$/;

export const isParticle = (word: string): boolean => PARTICLES.has(word);

export const isFiller = (word: string): boolean => FILLERS.has(word) || (word.length > 4 && FILLER_STEMS.test(word));
