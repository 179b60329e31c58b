import type { Encoding, ImportOptions } from '@ajour/shared-domain/imports';
import { decode, type InFormat, type OtherKind, UnreadableFile } from '#core/imports';
import type { Team } from '#platform/calls';
import type { Db } from '#platform/database';
import { readStatement } from './csv/read-statement';
import { camt } from './formats/camt';
import type { AccountReport, Format } from './formats/format';
import { mt940 } from './formats/mt940';
import { ocrGiro } from './formats/ocr-giro';
import { ReportedStatement } from './formats/reported-statement';

declare module '#core/imports' {
  interface InFormat {
    encoding: Encoding | undefined;
    reports: AccountReport[];
  }
}

/** To read another format, write its reader and add it here. */
const FORMATS: readonly Format[] = [camt, mt940, ocrGiro];

/** The start of a file, as far as it is ASCII in any of the encodings. */
const headOf = (file: Buffer): string => file.toString('latin1', 0, 8000).replaceAll('\0', '');

export function statementReader(db: Db, team: Team, options: ImportOptions): OtherKind {
  return {
    read: (table) => readStatement(db, team, options, table),
    readFormats(files, codePage): InFormat | undefined {
      const formats = files.map((file) => FORMATS.find(({ recognises }) => recognises(headOf(file))));
      const format = formats.find(Boolean);
      if (!format) return undefined;
      if (formats.some((other) => other !== format)) throw new UnreadableFile('severalFiles');
      let encoding: Encoding | undefined;
      const reports = files.flatMap((file) => {
        const decoded = decode(file, format.codePage?.(headOf(file)) ?? codePage, options.encoding);
        encoding = decoded.encoding;
        return format.read(decoded.pieces, team.today);
      });
      return { format: format.name, encoding, reports };
    },
    sheetOf: ({ format, encoding, reports }) => new ReportedStatement(format, reports, team, { ...options, encoding }),
  };
}
