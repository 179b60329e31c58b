import type { OverviewItem } from '@ajour/shared-domain/activities';
import { useT } from '../texts';

type Places = Pick<OverviewItem, 'registeredCount' | 'reserveCount' | 'neededNumberOfParticipants'>;

export function usePlacesText(): (activity: Places) => string {
  const t = useT();
  return ({ registeredCount: registered, reserveCount: reserves, neededNumberOfParticipants: needed }) => {
    const taken = needed === null ? t('places.unlimited', { registered }) : t('places.taken', { registered, needed });
    return reserves > 0 ? `${taken} · ${t('places.reserves', { reserves })}` : taken;
  };
}
