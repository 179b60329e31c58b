import type { AuditedField, AuditLogEntry, AuditParty } from '@ajour/shared-domain/audit';
import { PersonLink } from '@ajour/shared-host';
import { Badge, type Tone, useFormat } from '@ajour/shared-ui';
import { ArrowRight, ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';
import styles from './audit.module.css';
import type { AddressWith } from './use-audit-filter';
import { useWords } from './use-words';

const TONES: Record<string, Tone> = {
  create: 'green',
  import: 'green',
  accept: 'green',
  approve: 'green',
  update: 'blue',
  delete: 'red',
  erase: 'red',
  revoke: 'red',
  withdraw: 'yellow',
  reopen: 'yellow',
};

/** One change. Its record, and the icon after each person, are links that narrow the log to them. */
export function Entry({ entry, addressWith }: { entry: AuditLogEntry; addressWith: AddressWith }): ReactNode {
  const t = useT();
  const words = useWords();
  const { dateTime } = useFormat();
  const { at, by, about, action, record, recordId, recordName, fields } = entry;
  const title = [words.record(record), recordName].filter(Boolean).join(': ');
  const unchanged = fields.filter(({ isChanged }) => !isChanged);

  function party({ personId, name }: AuditParty, filter: 'personId' | 'byPersonId'): ReactNode {
    const text = name || t('audit.someone');
    if (!personId) return text;
    const label = `${t(filter === 'personId' ? 'audit.about' : 'audit.changedBy')}: ${text}`;
    return (
      <>
        <PersonLink personId={personId}>{text}</PersonLink>
        <Link to={addressWith({ [filter]: personId })} className={styles.narrow} aria-label={label} title={label}>
          <ListFilter size={13} aria-hidden />
        </Link>
      </>
    );
  }

  return (
    <li className={styles.entry}>
      <div className={styles.origin}>
        <time dateTime={at}>{dateTime(at)}</time>
        <span>
          <span className="visually-hidden">{t('audit.changedBy')} </span>
          {by ? party(by, 'byPersonId') : t('audit.system')}
        </span>
      </div>
      <div className={styles.change}>
        <p className={styles.headline}>
          <Badge tone={TONES[action] ?? 'neutral'}>{words.action(action)}</Badge>
          <strong>{recordId ? <Link to={addressWith({ record, recordId })}>{title}</Link> : title}</strong>
          {about && <span>{party(about, 'personId')}</span>}
        </p>
        <Fields fields={fields.filter(({ isChanged }) => isChanged)} />
        {unchanged.length > 0 && (
          <details>
            <summary>{t('audit.unchanged')}</summary>
            <Fields fields={unchanged} />
          </details>
        )}
      </div>
    </li>
  );
}

function Fields({ fields }: { fields: AuditedField[] }): ReactNode {
  const words = useWords();
  if (fields.length === 0) return null;
  return (
    <dl className={styles.fields}>
      {fields.map((field) => (
        <div key={field.field}>
          <dt>{words.field(field.field)}</dt>
          <dd>
            <Values field={field} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Values({ field }: { field: AuditedField }): ReactNode {
  const t = useT();
  const { value } = useWords();
  const { before, after, isChanged } = field;
  if (!isChanged || before === undefined || after === undefined) return value(field, after ?? before ?? null);
  return (
    <>
      <del>{value(field, before)}</del> <ArrowRight size={13} role="img" aria-label={t('audit.became')} />{' '}
      <ins>{value(field, after)}</ins>
    </>
  );
}
