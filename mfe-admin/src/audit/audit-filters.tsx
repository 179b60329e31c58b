import { useCan, usePagedSource } from '@ajour/shared-auth';
import { permissionToRead } from '@ajour/shared-domain/access';
import { AUDIT_RECORDS, listAuditPeople } from '@ajour/shared-domain/audit';
import { Select, useFormat } from '@ajour/shared-ui';
import { PersonBox, type PersonOption } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useT } from '../texts';
import type { AddressWith, AuditFilter } from './use-audit-filter';
import { useWords } from './use-words';

interface Props {
  filter: AuditFilter;
  addressWith: AddressWith;
  /** The names behind the filter's ids, once the server has answered. */
  names: { personName: string | null; byName: string | null } | undefined;
}

export function AuditFilters({ filter, addressWith, names }: Props): ReactNode {
  const t = useT();
  const can = useCan();
  const words = useWords();
  const navigate = useNavigate();
  const { compare } = useFormat();
  const change = (changes: AuditFilter): void => void navigate(addressWith(changes));

  const offered = Object.entries(AUDIT_RECORDS).flatMap(([name, permission]) =>
    can(permissionToRead(permission)) ? [name] : [],
  );
  const records = [...new Set([...offered, ...(filter.record ? [filter.record] : [])])]
    .map((name) => ({ value: name, label: words.record(name) }))
    .sort((one, other) => compare(one.label, other.label));

  return (
    <>
      <PersonFilter
        label={t('audit.about')}
        id={filter.personId}
        name={names?.personName}
        onChange={(personId) => change({ personId })}
      />
      <PersonFilter
        label={t('audit.changedBy')}
        id={filter.byPersonId}
        name={names?.byName}
        onChange={(byPersonId) => change({ byPersonId })}
      />
      <Select
        label={filter.recordId ? t('audit.oneRecord', { id: filter.recordId }) : t('audit.record')}
        choices={[{ value: '', label: t('audit.allRecords') }, ...records]}
        value={filter.record ?? ''}
        onChange={(record) => change({ record, recordId: undefined })}
      />
    </>
  );
}

interface PersonFilterProps {
  label: string;
  id: number | undefined;
  name: string | null | undefined;
  onChange(id: number | undefined): void;
}

function PersonFilter({ label, id, name, onChange }: PersonFilterProps): ReactNode {
  const [known, setKnown] = useState<PersonOption | null>(null);
  // The name is kept, so that the box does not blank while the next page loads.
  if (id && name && known?.personId !== id) setKnown({ personId: id, displayName: name });
  return (
    <PersonBox
      label={label}
      source={usePagedSource(listAuditPeople, {})}
      chosen={known?.personId === id ? known : null}
      onChoose={(person) => {
        if (person) setKnown(person);
        onChange(person?.personId);
      }}
    />
  );
}
