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

// Released fingerprints depend on the three lists above, so a new word belongs in one of those below.
export const isParticle = (word: string): boolean => PARTICLES.has(word);

export const isFiller = (word: string): boolean => FILLERS.has(word) || (word.length > 4 && FILLER_STEMS.test(word));

const TITLES = setOf('herr frau hr dhr mw mevr heer pan pani mr mrs ms sr sra srta dr prof ing mag');
const JOINERS = setOf('/ & + og eller and or i oraz lub und u oder en of y e o');
const RECIPIENT_WORDS = setOf('til for to dla fur fuer voor para');
const MESSAGE_LABELS = setOf('melding message tytul tytulem concepto omschrijving');
const TITHES = setOf('tiende tienden tithe tithes tithing dziesiecina zehnte zehnter zehnten diezmo');
const GIFT_OR_DUES =
  /^(\w*gaver?|gift|\w*bidrag|donation|contribution|dues|fee|\w*kontingent|darowizna|ofiara|skladka|\w*spende|\w*beitrag|bijdrage|contributie|donatie|donativo|donacion|cuota|aportacion)$/;
const PURPOSES =
  /(leir|lager|kamp|fest|fondet|fonds?|avgift|penger|tjeneste|misjon|mission|zending|gebuhr|offer|kollekte?|collecte|freizeit|campamento)$|^(swish|absender|camp|tur|takk|offering|monthly|manedlig|monatlich|maandelijkse?|mensual|church|kirke\w*|menighet\w*|gemeinde|kerk|iglesia)$/;

const MONTHS = setOf(
  'januar februar mars april mai juni juli august september oktober november desember',
  'january february march may june july october december marz maerz dezember januari februari maart mei augustus',
  'styczen luty marzec kwiecien maj czerwiec lipiec sierpien wrzesien pazdziernik listopad grudzien',
  'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
  'jan feb mar apr jun jul aug sep sept okt oct nov des dec dez',
);

/** First names that are everyday words when they are written in lower case, as in `gave per måned`. */
const EVERYDAY_WORDS = setOf('per dag liv bo sol tor line even alt will mark bill grant hope joy ben dan luz paz');

export const isTitle = (word: string): boolean => TITLES.has(word);
/** Stands between the two holders of an account. */
export const isJoiner = (word: string): boolean => JOINERS.has(word);
export const saysFor = (word: string): boolean => RECIPIENT_WORDS.has(word);
export const labelsMessage = (word: string): boolean => MESSAGE_LABELS.has(word);
export const isTithe = (word: string): boolean => TITHES.has(word);
export const isGiftOrDues = (word: string): boolean => GIFT_OR_DUES.test(word) || isTithe(word);
export const isMonth = (word: string): boolean => MONTHS.has(word);
export const isEverydayWord = (word: string): boolean => EVERYDAY_WORDS.has(word);

/** A word that says what a payment is or is for, and so is no part of a name. */
export const isPaymentWord = (word: string): boolean => isFiller(word) || isGiftOrDues(word) || PURPOSES.test(word);
