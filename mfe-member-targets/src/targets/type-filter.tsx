import type { TargetType } from '@ajour/shared-domain/church';
import { useSearchParam } from '@ajour/shared-ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { TypeBadge } from '../target-types/type-badge';
import { useT } from '../texts';
import styles from './type-filter.module.css';

interface TypeChoice {
  types: readonly TargetType[];
  /** None means all. */
  ids: readonly number[];
  toggle(id: number): void;
}

/** The types that the address narrows the list to. */
export function useTypeChoice(types: readonly TargetType[]): TypeChoice {
  const [text, setText] = useSearchParam('types');
  const ids = types.map(({ id }) => id).filter((id) => text?.split('_').includes(String(id)));
  const toggle = (id: number): void =>
    setText((ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]).join('_') || undefined);
  return { types, ids, toggle };
}

export function TypeFilter({ choice: { types, ids, toggle } }: { choice: TypeChoice }): ReactNode {
  const t = useT();
  return (
    <fieldset aria-label={t('targets.typeFilter')} className={styles.filter}>
      {types.map((type) => (
        <button key={type.id} type="button" aria-pressed={ids.includes(type.id)} onClick={() => toggle(type.id)}>
          {ids.includes(type.id) && <Check size={14} aria-hidden />}
          <TypeBadge name={type.name} priority={type.priority} />
        </button>
      ))}
    </fieldset>
  );
}
