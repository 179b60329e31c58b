import { usePagedSource } from '@ajour/shared-auth';
import { MAX_AMOUNT } from '@ajour/shared-domain/money';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { Button, type Choice, Select, useProblemText } from '@ajour/shared-ui';
import { NumberBox, PersonBox, type PersonOption } from '@ajour/shared-ui/forms';
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useT } from '../texts';
import styles from './share-fields.module.css';
import { rowProblems, type ShareRow } from './share-rows';
import { placeKey } from './use-places';

interface Props {
  row: ShareRow;
  /** Counted from 1, or undefined for the only one. */
  number: number | undefined;
  places: readonly Choice<string>[];
  showsProblems: boolean;
  autoFocus: boolean;
  onChange(changes: Partial<ShareRow>): void;
  onRemove: (() => void) | undefined;
}

export function ShareFields({ row, number, places, showsProblems, autoFocus, onChange, onRemove }: Props): ReactNode {
  const t = useT();
  const textOf = useProblemText();
  const people = usePagedSource(listTeamMembers, {});
  const problems = showsProblems ? rowProblems(row) : {};
  const labelled = (name: 'person' | 'place' | 'amount'): { label: string; error: string | undefined } => ({
    label: [t(`shares.${name}`), number].filter(Boolean).join(' '),
    error: problems[name] && textOf(problems[name]),
  });
  const kinds = [
    { value: 'member', label: t('shares.person') },
    { value: 'other', label: t('otherIncome') },
  ];

  /** Their club where the account serves it, and otherwise the church. */
  function choose(person: (PersonOption & { clubId?: number | null }) | null): void {
    const likeliest = [placeKey({ clubId: person?.clubId ?? null }), placeKey({})].find((key) =>
      places.some(({ value }) => value === key),
    );
    const keepsPlace = !person || (row.place.startsWith('fund') && likeliest);
    onChange({ person, place: keepsPlace ? row.place : (likeliest ?? '') });
  }

  return (
    <div className={styles.share}>
      <Select
        label={number ? t('shares.numbered.kind', { number }) : t('shares.kind')}
        choices={kinds}
        value={row.isOtherIncome ? 'other' : 'member'}
        onChange={(kind) => onChange({ isOtherIncome: kind === 'other' })}
      />
      {row.isOtherIncome ? (
        <GiverBox
          label={number ? t('shares.numbered.giver', { number }) : t('giver')}
          value={row.giver}
          autoFocus={autoFocus}
          onChange={(giver) => onChange({ giver })}
        />
      ) : (
        <PersonBox
          {...labelled('person')}
          source={people}
          chosen={row.person}
          autoFocus={autoFocus}
          onChoose={choose}
        />
      )}
      <Select
        {...labelled('place')}
        label={number ? t('shares.numbered.place', { number }) : t('shares.place')}
        choices={row.place ? places : [{ value: '', label: t('choose') }, ...places]}
        value={row.place}
        onChange={(place) => onChange({ place })}
      />
      <NumberBox
        {...labelled('amount')}
        decimals={2}
        min={-MAX_AMOUNT}
        value={row.amount}
        onChange={(amount) => onChange({ amount })}
      />
      {onRemove && (
        <div className={styles.remove}>
          <Button
            label={t('shares.remove', { number: number ?? 1 })}
            icon={X}
            iconOnly="always"
            variant="quiet"
            onPress={onRemove}
          />
        </div>
      )}
    </div>
  );
}

function GiverBox({
  label,
  value,
  autoFocus,
  onChange,
}: {
  label: string;
  value: string;
  autoFocus: boolean;
  onChange(value: string): void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus]);
  return (
    <label className={styles.giver}>
      {label}
      <input ref={input} value={value} autoComplete="off" onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}
