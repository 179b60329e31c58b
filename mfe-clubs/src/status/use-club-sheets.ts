import { useApi, useTeam } from '@ajour/shared-auth';
import { getClubStatus } from '@ajour/shared-domain/clubs';
import type { CellType, CellValue, ExportSheet } from '@ajour/shared-domain/workbook';
import { useClubSeason } from '@ajour/shared-host';
import { useClub } from '../club/use-club';
import { useT } from '../texts';
import type { Report } from './report';

/** The figures above the table, for its export. They are the whole club's, whatever the table is narrowed to. */
export function useClubSheets(report: Report): () => Promise<ExportSheet[]> {
  const t = useT();
  const api = useApi();
  const { currency } = useTeam();
  const { clubName } = useClub();
  const { season } = useClubSeason();

  return async () => {
    const club = await api(getClubStatus, report);
    const figures: [header: string, type: CellType, value: CellValue][] = [
      [t('reports.club'), 'text', clubName],
      [t('season'), 'text', season?.name ?? null],
      [t('memberStatus.asOf'), 'date', report.asOf],
      [t('memberStatus.clubStatus'), 'percent', club.status],
      [t('memberStatus.ajour'), 'percent', club.onTrackShare],
      [t('memberStatus.counted'), 'number', club.counted],
      [t('memberStatus.members'), 'number', club.members],
      [t('memberStatus.totalTarget'), 'money', club.totalTarget],
      [t('memberStatus.due'), 'money', club.totalDue],
      [t('paid'), 'money', club.totalPaid],
      [t('memberStatus.carriedIn'), 'money', club.totalCarriedIn],
      [t('memberStatus.currency'), 'text', currency],
    ];
    const columns = figures.map(([header, type]) => ({ header, type }));
    return [{ name: t('memberStatus.clubStatus'), columns, rows: [figures.map(([, , value]) => value)] }];
  };
}
