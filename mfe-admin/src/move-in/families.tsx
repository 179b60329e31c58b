import type { MoveInResult, ProposedFamily } from '@ajour/shared-domain/imports';
import { foundBy } from '@ajour/shared-domain/text';
import { Button, Card, Muted, Notice, Pager, SearchBox, Stack } from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import { useT } from '../texts';
import styles from './move-in.module.css';

interface Props {
  result: MoveInResult;
  /** The lines that the user has taken out of their families. */
  apart: readonly number[];
  onChange(apart: number[]): void;
}

const PAGE_SIZE = 10;
const MINORS_NAMED = 30;

/** In the file's order, so that nobody changes place when they are ticked. */
const membersOf = ({ adults, children, apart }: ProposedFamily): ProposedFamily['adults'] =>
  [...adults, ...children, ...apart].sort((one, other) => one.line - other.line);

/** The proposed families, to confirm or take apart. */
export function Families({ result: { families, minorsAlone }, ...choice }: Props): ReactNode {
  const t = useT();
  const [{ search, offset }, setPlace] = useState({ search: '', offset: 0 });
  const matching = foundBy(search, families, (family) =>
    [family.address, ...membersOf(family).map(({ name }) => name)].join(' '),
  );
  const from = offset < matching.length ? offset : 0;
  const named = minorsAlone.slice(0, MINORS_NAMED).map(({ name }) => name);

  return (
    <>
      {minorsAlone.length > 0 && (
        <Notice kind="warning">
          {t('moveIn.minorsAlone', {
            number: minorsAlone.length,
            names: named.join(', ') + (minorsAlone.length > MINORS_NAMED ? ' …' : ''),
          })}
        </Notice>
      )}
      {families.length > 0 && (
        <Card title={t('moveIn.families')}>
          <Stack gap="tight">
            <Muted>{t('moveIn.familiesText')}</Muted>
            {families.length > PAGE_SIZE && <SearchBox onSearch={(text) => setPlace({ search: text, offset: 0 })} />}
            <div className={styles.families}>
              {matching.slice(from, from + PAGE_SIZE).map((family) => (
                <Family key={membersOf(family)[0]?.line} family={family} {...choice} />
              ))}
            </div>
            <Pager
              offset={from}
              limit={PAGE_SIZE}
              total={matching.length}
              onOffsetChange={(to) => setPlace({ search, offset: to })}
            />
          </Stack>
        </Card>
      )}
    </>
  );
}

function Family({ family, apart, onChange }: Omit<Props, 'result'> & { family: ProposedFamily }): ReactNode {
  const t = useT();
  const members = membersOf(family);
  const lines = members.map(({ line }) => line);
  const isTakenApart = lines.every((line) => apart.includes(line));
  const set = (changed: number[], isIn: boolean): void =>
    onChange([...apart.filter((line) => !changed.includes(line)), ...(isIn ? [] : changed)]);

  function roleOf(member: ProposedFamily['adults'][number]): string {
    if (family.children.includes(member) && family.adults.length > 0) return t('moveIn.roles.child');
    if (!family.adults.includes(member)) return '';
    const roles = [
      family.adults.length > 1 && t('moveIn.roles.spouse'),
      family.children.length > 0 && t('moveIn.roles.guardian'),
    ];
    return roles.filter(Boolean).join(', ');
  }

  return (
    <fieldset className={styles.family}>
      <legend>{family.address || members[0]?.name}</legend>
      {members.map((member) => (
        <div key={member.line}>
          <Checkbox
            label={member.age === null ? member.name : `${member.name} (${member.age})`}
            value={!apart.includes(member.line)}
            onChange={(isIn) => set([member.line], isIn)}
          />
          <Muted>{roleOf(member)}</Muted>
        </div>
      ))}
      <Button
        label={t(isTakenApart ? 'moveIn.putTogether' : 'moveIn.takeApart')}
        variant="quiet"
        onPress={() => set(lines, isTakenApart)}
      />
    </fieldset>
  );
}
