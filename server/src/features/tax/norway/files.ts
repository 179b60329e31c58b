import type { Download } from '@ajour/shared-domain/api';
import { type Money, sum, toAmount } from '@ajour/shared-domain/money';
import { csvFile, html } from '#platform/wording';
import type { TaxSettings } from '../tables';

interface Reported {
  name: string;
  identityNumber: string;
  /** In whole kroner. */
  amount: Money;
}

const NAMESPACE = 'urn:ske:fastsetting:innsamling:gavefrivilligorganisasjon:v2';
const LONGEST_NAME = 100;

/** Empty text gives no element. XML 1.0 has no way to write a control character. */
function leaf(name: string, value: string | number, longest?: number): string[] {
  const text = [...String(value).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')].slice(0, longest).join('');
  return text ? [html`<${name}>${text}</${name}>`.text] : [];
}

function branch(name: string, ...children: string[][]): string[] {
  const lines = children.flat();
  return lines.length > 0 ? [`<${name}>`, ...lines.map((line) => `  ${line}`), `</${name}>`] : [];
}

/** Skatteetaten's "gave til frivillig organisasjon", version 2.0. */
export function reportXml(settings: TaxSettings, year: number, givers: readonly Reported[], now: Date): string {
  const delivery = branch(
    'leveranse',
    leaf('kildesystem', 'Ajour'),
    branch(
      'oppgavegiver',
      leaf('organisasjonsnummer', settings.organizationNumber),
      leaf('organisasjonsnavn', settings.name),
      branch('kontaktinformasjon', leaf('navn', settings.contact), leaf('varselEpostadresse', settings.email)),
    ),
    leaf('inntektsaar', year),
    leaf('oppgavegiversLeveranseReferanse', `ajour-${year}-${now.toISOString().replace(/\D/g, '').slice(0, 14)}`),
    leaf('leveransetype', givers.length > 0 ? 'ordinaer' : 'ingenoppgaver'),
    givers.flatMap(({ identityNumber, name, amount }) =>
      branch(
        'oppgave',
        branch('oppgaveeier', leaf('foedselsnummer', identityNumber), leaf('navn', name, LONGEST_NAME)),
        leaf('beloep', toAmount(amount)),
      ),
    ),
    branch(
      'oppgaveoppsummering',
      leaf('antallOppgaver', givers.length),
      leaf('sumBeloep', toAmount(sum(givers.map(({ amount }) => amount)))),
    ),
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<melding xmlns="${NAMESPACE}">`,
    ...delivery,
    '</melding>',
    '',
  ].join('\n');
}

/** For a central body that reports for its congregations. */
export function reportCsv(fileName: string, year: number, givers: readonly Reported[]): Download {
  const rows = givers.map(({ identityNumber, name, amount }) => [identityNumber, name, toAmount(amount), year]);
  return csvFile(fileName, 'no-NO', [['Fødselsnummer', 'Navn', 'Beløp', 'Inntektsår'], ...rows]);
}
