import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import { nameKey } from '@ajour/shared-domain/text';
import { acceptedOnPaper, type TargetType } from '#core/ledger';
import type { Context } from '#platform/calls';
import { textsFor } from './preview/preview';
import type { Columns } from './reader/headers';
import type { Line } from './reader/line';
import type { Sheet } from './reader/sheet';
import type { Remark, RemarkCode } from './remark';

export const TARGET_COLUMNS: Columns = {
  required: [['externalId', 'personId', 'name', 'lastName'], ['amount']],
  optional: ['firstName', 'targetType', 'description', 'currency'],
};

type Consent = ReturnType<typeof acceptedOnPaper>;

/** What the two ledgers' imports of targets read alike. */
export interface TargetReader {
  /** The type that the line names, or else the first that is no fund. An unknown one fails the line. */
  typeOf(line: Line): TargetType | undefined;
  /** The columns that make a target a proposal, or one that was accepted on paper. */
  consentTo(type: TargetType, amount: Money): Consent;
  notices(): Remark[];
}

export function targetReader(
  ctx: Context,
  sheet: Sheet,
  { types: allTypes, withoutTypes, culture }: { types: TargetType[]; withoutTypes: RemarkCode; culture: string },
): TargetReader {
  const types = allTypes.filter(({ isArchived }) => !isArchived);
  const usual = types.find(({ isFund }) => !isFund);
  const byName = new Map(types.map((type) => [nameKey(type.name), type]));
  const choices = types.map(({ name }) => name).join(', ');
  const { isAccepted } = sheet.options;
  const note = textsFor(culture)('acceptedOnPaper');
  let tookUsual = false;

  return {
    typeOf(line) {
      const written = line.text('targetType');
      const type = written ? byName.get(nameKey(written)) : usual;
      if (!type) line.fail(choices ? 'unknownTargetType' : withoutTypes, 'targetType', { choices });
      tookUsual ||= !written;
      return type;
    },
    consentTo: (type, proposedAmount) =>
      isAccepted
        ? acceptedOnPaper(ctx, proposedAmount, { note, declaration: type.declaration })
        : { status: TARGET_STATUS.Pending, proposedAmount },
    notices: () => [
      ...(usual && tookUsual ? [{ code: 'usualTargetType' as const, params: { name: usual.name } }] : []),
      ...(isAccepted ? [{ code: 'recordedAsAccepted' as const }] : []),
    ],
  };
}
