import { roleName } from '@ajour/shared-domain/access';
import type { PersonPage } from '@ajour/shared-domain/people';
import { Card, Facts, Muted, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useT } from '../texts';
import { personPath } from './paths';
import styles from './people.module.css';
import { useDetails } from './use-details';

interface Props {
  person: PersonPage;
}

export function DetailsCard({ person }: Props): ReactNode {
  const t = useT();
  const details = useDetails()(person).filter(({ field }) => field !== 'clubId' && field !== 'spouseId');
  return (
    <Card title={t('people.details')}>
      <dl className={styles.details}>
        {details.map(({ field, label, value }) => (
          <div key={field} data-field={field}>
            <dt>{label}</dt>
            <dd>
              {value ?? <Muted>–</Muted>}
              {field === 'birthDate' && person.age !== null && (
                <Muted> · {t('people.age', { count: person.age })}</Muted>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

export function FamilyCard({ person }: Props): ReactNode {
  const t = useT();
  const { spouseId, spouseDisplayName, guardians, children } = person;
  const spouses = spouseId ? [{ personId: spouseId, displayName: spouseDisplayName ?? '' }] : [];
  const links = (people: PersonPage['children']): ReactNode =>
    people.length > 0 &&
    people.map(({ personId, displayName }) => (
      <div key={personId}>
        <Link to={personPath(personId)}>{displayName}</Link>
      </div>
    ));
  return (
    <Card title={t('people.family')}>
      {[...spouses, ...guardians, ...children].length === 0 ? (
        <Muted>{t('people.noFamily')}</Muted>
      ) : (
        <Facts
          facts={[
            [t('people.spouse'), links(spouses)],
            [t('people.guardians'), links(guardians)],
            [t('people.children'), links(children)],
          ]}
        />
      )}
    </Card>
  );
}

export function ClubCard({ person: { clubId, clubHistory } }: Props): ReactNode {
  const t = useT();
  const { date } = useFormat();
  return (
    <Card title={t('people.club')}>
      {clubId === null && <Muted>{t('people.noClub')}</Muted>}
      {clubHistory.map(({ id, clubName, joinedOn, leftOn }) => (
        <div key={id}>
          <div>{clubName}</div>
          <Muted>{leftOn ? `${date(joinedOn)} – ${date(leftOn)}` : t('people.since', { date: date(joinedOn) })}</Muted>
        </div>
      ))}
    </Card>
  );
}

export function AccessCard({ person: { loginName, loginState, linkExpiresAt, roles } }: Props): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  return (
    <Card title={t('people.access')}>
      <div className={styles.wrapping}>
        {loginName ? t('people.signsInAs', { name: loginName }) : <Muted>{t('people.noLogin')}</Muted>}
      </div>
      {linkExpiresAt && <Muted>{t('people.openLink', { time: dateTime(linkExpiresAt) })}</Muted>}
      {loginState === 'expired' && <Muted>{t('people.expiredLink')}</Muted>}
      {roles?.map(({ id, roleId, church }) => (
        <div key={id}>
          <Link to="/roles">{t(`roles.names.${roleName(roleId)}`)}</Link> <Muted>{church}</Muted>
        </div>
      ))}
    </Card>
  );
}
