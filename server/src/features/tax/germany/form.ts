import type { Issuer } from './receipt';

// The finance ministry prescribes these sentences, in its form of 7 November 2013. They are never reworded or translated.

export const FORM = {
  issuer: 'Aussteller (Bezeichnung und Anschrift der steuerbegünstigten Einrichtung)',
  title: 'Sammelbestätigung über Geldzuwendungen/Mitgliedsbeiträge',
  law: 'im Sinne des § 10b des Einkommensteuergesetzes an eine der in § 5 Abs. 1 Nr. 9 des Körperschaftsteuergesetzes bezeichneten Körperschaften, Personenvereinigungen oder Vermögensmassen',
  giver: 'Name und Anschrift des Zuwendenden:',
  inDigits: 'Gesamtbetrag der Zuwendung - in Ziffern -',
  inWords: '- in Buchstaben -',
  period: 'Zeitraum der Sammelbestätigung:',
  membership:
    'Nur für steuerbegünstigte Einrichtungen, bei denen die Mitgliedsbeiträge steuerlich nicht abziehbar sind:',
  noMembershipFee:
    'Es wird bestätigt, dass es sich nicht um einen Mitgliedsbeitrag handelt, dessen Abzug nach § 10b Abs. 1 des Einkommensteuergesetzes ausgeschlossen ist.',
  noOtherReceipt:
    'Es wird bestätigt, dass über die in der Gesamtsumme enthaltenen Zuwendungen keine weiteren Bestätigungen, weder formelle Zuwendungsbestätigungen noch Beitragsquittungen oder ähnliches ausgestellt wurden und werden.',
  waiver:
    'Ob es sich um den Verzicht auf Erstattung von Aufwendungen handelt, ist der Anlage zur Sammelbestätigung zu entnehmen.',
  signature: '(Ort, Datum und Unterschrift des Zuwendungsempfängers)',
  note: 'Hinweis:',
  liability:
    'Wer vorsätzlich oder grob fahrlässig eine unrichtige Zuwendungsbestätigung erstellt oder veranlasst, dass Zuwendungen nicht zu den in der Zuwendungsbestätigung angegebenen steuerbegünstigten Zwecken verwendet werden, haftet für die entgangene Steuer (§ 10b Abs. 4 EStG, § 9 Abs. 3 KStG, § 9 Nr. 5 GewStG).',
  validity:
    'Diese Bestätigung wird nicht als Nachweis für die steuerliche Berücksichtigung der Zuwendung anerkannt, wenn das Datum des Freistellungsbescheides länger als 5 Jahre bzw. das Datum der Feststellung der Einhaltung der satzungsmäßigen Voraussetzungen nach § 60a Abs. 1 AO länger als 3 Jahre seit Ausstellung des Bescheides zurückliegt (§ 63 Abs. 5 AO).',
  annex: 'Anlage zur Sammelbestätigung',
  annexDate: 'Datum der Zuwendung',
  annexKind: 'Art der Zuwendung (Geldzuwendung/Mitgliedsbeitrag)',
  annexWaiver: 'Verzicht auf die Erstattung von Aufwendungen (ja/nein)',
  annexAmount: 'Betrag',
  annexTotal: 'Gesamtsumme',
};

export function exemptionOf(
  { isProvisional, purposes, taxOffice, taxNumber, assessmentPeriod }: Issuer,
  noticeDate: string,
): string {
  return isProvisional
    ? `Die Einhaltung der satzungsmäßigen Voraussetzungen nach den §§ 51, 59, 60 und 61 AO wurde vom Finanzamt ${taxOffice} StNr. ${taxNumber} mit Bescheid vom ${noticeDate} nach § 60a AO gesondert festgestellt. Wir fördern nach unserer Satzung ${purposes}.`
    : `Wir sind wegen Förderung ${purposes} nach dem Freistellungsbescheid bzw. nach der Anlage zum Körperschaftsteuerbescheid des Finanzamtes ${taxOffice} StNr. ${taxNumber} vom ${noticeDate} für den letzten Veranlagungszeitraum ${assessmentPeriod} nach § 5 Abs. 1 Nr. 9 des Körperschaftsteuergesetzes von der Körperschaftsteuer und nach § 3 Nr. 6 des Gewerbesteuergesetzes von der Gewerbesteuer befreit.`;
}

export function promisedUse({ purposes }: Issuer): string {
  return `Es wird bestätigt, dass die Zuwendung nur zur Förderung ${purposes} verwendet wird.`;
}
