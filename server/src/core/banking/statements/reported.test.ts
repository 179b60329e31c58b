import { peopleImport } from '@ajour/shared-domain/imports';
import { sampleBank } from '../../../testing/sample-bank';
import { importFile, sample } from '../../../testing/sample-club';

const cases = Object.entries(JSON.parse(sample('reported/expected.json').toString()));

test.each(cases)(
  'a file of the kind %s gives each payment to its owner, or to nobody',
  async (_name, { files, currency, people, incoming }) => {
    const { admin, addAccount, setCurrency } = await sampleBank();
    await setCurrency(currency);
    if (people) await importFile(admin, peopleImport, sample(`reported/${people}`));
    const account = await addAccount({ clubIds: [] });
    for (const file of files) await account.upload(sample(`reported/${file}`));

    const lines = (await account.lines({ sort: 'amount' })).filter(({ amount }) => amount > 0);
    const booked = lines.flatMap(({ amount, bookings }) => bookings.map(({ externalId }) => `${amount} ${externalId}`));
    const mayWait = (amount: number, owner: string) =>
      owner.endsWith('?') && lines.some((line) => line.amount === amount && line.state === 'waiting');
    expect(booked).toEqual(
      incoming
        .filter(([amount, owner]) => owner && !mayWait(amount, owner))
        .map(([amount, owner]) => `${amount} ${owner.replace('?', '')}`),
    );
    expect(lines.length).toBeLessThanOrEqual(incoming.length);
  },
);
