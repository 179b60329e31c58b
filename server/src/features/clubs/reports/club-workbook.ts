import type { Checked, Download } from '@ajour/shared-domain/api';
import { type downloadClubReport, seasonPeriod } from '@ajour/shared-domain/clubs';
import { clampTo } from '@ajour/shared-domain/dates';
import { findLocale } from '@ajour/shared-domain/languages';
import { toAmount } from '@ajour/shared-domain/money';
import type { CellType, CellValue, ExportSheet } from '@ajour/shared-domain/workbook';
import { otherIncomeIn } from '#core/banking';
import type { Context } from '#platform/calls';
import { translatorOf, workbookFile } from '#platform/wording';
import { getClubSeason } from '../seasons/club-season';
import en from './locales/en.json';
import { clubStatusReport, memberStatusReport } from './reports';

const reportTexts = translatorOf(en, (language) => import(`./locales/${language}.json`));

type Text = keyof typeof en;
type ReportColumn<Row> = [header: Text, type: CellType, value: (row: Row) => CellValue];

export async function clubWorkbook(
  ctx: Context,
  { clubId, clubSeason, culture, asOf: chosenDate }: Checked<typeof downloadClubReport>,
): Promise<Download> {
  const inSeason = { clubId, clubSeasonId: typeof clubSeason === 'number' ? clubSeason : clubSeason.id };
  const { team, club, season } = await getClubSeason(ctx, inSeason);
  const query = { ...inSeason, asOf: chosenDate ?? team.today };
  const t = reportTexts((culture && findLocale(culture)) || ctx.caller.locale);
  const yesOrNo = (value: boolean | null): CellValue => (value === null ? null : t(value ? 'yes' : 'no'));
  const sheet = <Row>(name: Text, rows: Row[], columns: ReportColumn<Row>[]): ExportSheet => ({
    name: t(name),
    columns: columns.map(([header, type]) => ({ header: t(header), type })),
    rows: rows.map((row) => columns.map(([, , value]) => value(row))),
  });

  const income = await otherIncomeIn(ctx.db, {
    teamId: team.id,
    clubId,
    fromDate: season.startDateLocal,
    toDate: clampTo(seasonPeriod(season), query.asOf),
  })
    .selectAll()
    .orderBy('date')
    .orderBy('id')
    .execute();
  return workbookFile('club_report.xlsx', [
    sheet(
      'summary',
      [await clubStatusReport(ctx, query)],
      [
        ['club', 'text', () => club.name],
        ['season', 'text', () => season.name],
        ['asOf', 'date', () => query.asOf],
        ['clubStatus', 'percent', ({ status }) => status],
        ['onTrackShare', 'percent', ({ onTrackShare }) => onTrackShare],
        ['counted', 'number', ({ counted }) => counted],
        ['members', 'number', ({ members }) => members],
        ['target', 'money', ({ totalTarget }) => toAmount(totalTarget)],
        ['due', 'money', ({ totalDue }) => toAmount(totalDue)],
        ['paid', 'money', ({ totalPaid }) => toAmount(totalPaid)],
        ['carriedIn', 'money', ({ totalCarriedIn }) => toAmount(totalCarriedIn)],
        ['currency', 'text', () => team.currency],
      ],
    ),
    sheet('members', await memberStatusReport(ctx, query), [
      ['personId', 'number', ({ personId }) => personId],
      ['memberNumber', 'text', ({ externalId }) => externalId],
      ['name', 'text', ({ name }) => name],
      ['age', 'number', ({ age }) => age],
      ['householdWith', 'text', ({ householdWith }) => householdWith],
      ['target', 'money', ({ targetAmount }) => toAmount(targetAmount)],
      ['paid', 'money', ({ transactionAmount }) => toAmount(transactionAmount)],
      ['carriedIn', 'money', ({ carriedInAmount }) => toAmount(carriedInAmount)],
      ['status', 'percent', ({ status }) => status],
      ['onTrack', 'text', ({ isOnTrack }) => yesOrNo(isOnTrack)],
      ['lastMonth', 'text', ({ previousMonthOnTrack }) => yesOrNo(previousMonthOnTrack)],
      ['counted', 'text', ({ isCountedInAksjon }) => yesOrNo(isCountedInAksjon)],
    ]),
    ...(income.length === 0
      ? []
      : [
          sheet('otherIncome', income, [
            ['date', 'date', ({ date }) => date],
            ['giver', 'text', ({ giver }) => giver],
            ['description', 'text', ({ description }) => description],
            ['amount', 'money', ({ amount }) => toAmount(amount)],
          ]),
        ]),
  ]);
}
