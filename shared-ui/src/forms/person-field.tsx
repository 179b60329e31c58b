import type { PagedSource } from '@ajour/shared-domain/api';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts/ui-texts';
import { Button } from '../widgets/button';
import { Inline, Stack } from '../widgets/layout';
import { useField } from './form-state';
import styles from './forms.module.css';
import { PersonBox, type PersonOption } from './person-box';

export type { PersonOption };

interface Props {
  name: string;
  label: string;
  hint?: string;
  source: PagedSource<PersonOption>;
  autoFocus?: boolean;
}

/** A field that holds one person's id. `initialName` is the name of the one that it starts with. */
export function PersonField({
  name,
  initialName,
  ...box
}: Props & { initialName?: string | null | undefined }): ReactNode {
  const { value, onChange, onBlur, error } = useField<number | null>(name);
  const [displayName, setDisplayName] = useState(initialName ?? '');
  return (
    <PersonBox
      {...box}
      error={error}
      onBlur={onBlur}
      chosen={value ? { personId: value, displayName } : null}
      onChoose={(person) => {
        setDisplayName(person?.displayName ?? '');
        onChange(person?.personId ?? null);
      }}
    />
  );
}

/** A field that holds several people's ids. */
export function PeopleField({
  name,
  initial = [],
  ...box
}: Props & { initial?: readonly PersonOption[] | undefined }): ReactNode {
  const t = useT();
  const { value = [], onChange, onBlur, error } = useField<number[]>(name);
  const [known, setKnown] = useState(initial);
  const [initialCount] = useState(initial.length);
  const chosen = value.flatMap((id) => known.find(({ personId }) => personId === id) ?? []);

  function add(person: PersonOption | null): void {
    if (!person || value.includes(person.personId)) return;
    setKnown([...known, person]);
    onChange([...value, person.personId]);
  }

  return (
    <Stack gap="tight">
      {/* A new box for each pick. The old one would keep its list open, over the chosen and the form's buttons. */}
      <PersonBox
        {...box}
        key={known.length}
        autoFocus={box.autoFocus || known.length > initialCount}
        error={error}
        onBlur={onBlur}
        chosen={null}
        onChoose={add}
      />
      {chosen.length > 0 && (
        <Inline>
          {chosen.map(({ personId, displayName }) => (
            <span key={personId} className={styles.chip}>
              {displayName}
              <Button
                label={t('person.remove', { name: displayName })}
                icon={X}
                iconOnly="always"
                variant="quiet"
                onPress={() => onChange(value.filter((id) => id !== personId))}
              />
            </span>
          ))}
        </Inline>
      )}
    </Stack>
  );
}
