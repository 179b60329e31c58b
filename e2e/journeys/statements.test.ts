import { expectAccessible } from '../src/accessibility';
import { expectPage, pickPerson, rowAction, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

test('a treasurer imports a statement, clears the queue, and imports one that overlaps', async ({ page, demo }) => {
  const queueLink = page.getByRole('navigation').getByRole('link', { name: /^Unmatched/ });
  const open = page.getByRole('list', { name: 'Waiting' }).getByRole('button', { expanded: true });
  const suggestions = page.getByRole('group', { name: 'Suggestions' }).getByRole('button');
  const stat = (label: string) => page.locator('dl > div').filter({ hasText: label });
  const upload = async (...rows: string[]) => {
    await page.goto(`${demo.url}/club/1/team/1/clubImports`);
    const dataTransfer = await page.evaluateHandle(
      (content) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], 'mai.csv', { type: 'text/csv' }));
        return transfer;
      },
      ['Dato;Forklaring;Rentedato;Ut fra konto;Inn på konto', ...rows].join('\r\n'),
    );
    await page.getByText('Drop a CSV file here').dispatchEvent('drop', { dataTransfer });
  };
  let [first, last] = ['', ''];

  await test.step('what already waits is shown on the dashboard, and is settled by keyboard', async () => {
    await signInAs(page, demo.url, 'Club administrator');
    await expect(page.getByText('3 payments wait to be matched')).toBeVisible();
    await expect(queueLink).toContainText('3');
    await page.getByRole('link', { name: 'Open the queue' }).click();
    await expectPage(page, 'Unmatched payments');
    [first = '', last = ''] = (await suggestions.first().locator('strong').innerText()).split(' ');
    await expect(open).toBeFocused();
    await page.keyboard.press('1');
    await expect(page.getByText(`475.00 was booked for ${first} ${last}`)).toBeVisible();

    await expect(open).toContainText('TURID NES');
    await expect(suggestions.first()).toContainText('Named in the message');
    await page.keyboard.press('s');
    await page.getByLabel('Amount 1').fill('900');
    await page.getByLabel('Amount 2').fill('20');
    await page.keyboard.press('Enter');
    await expect(page.getByText('The shares add up to 920.00, but the payment is 925.00.')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Amount 2').fill('25');
    await submit(page, 'Book');

    await expect(open).toContainText('BYGGVARE');
    await expect(open).toBeFocused();
    await page.keyboard.press('d');
    await expect(page.getByText('Nothing is waiting')).toBeVisible();
  });

  const may = [
    `02.05.2025;Overføring Innland ${last.toUpperCase()} ${first.toUpperCase()};02.05.2025;;1 250,50`,
    `05.05.2025;Overføring Innland ${first} Emilie ${last};05.05.2025;;61,00`,
    '06.05.2025;Overføring Innland Magnhild Tveit;06.05.2025;;77,00',
    '07.05.2025;Varekjøp Byggvare;07.05.2025;435,80;',
  ];

  await test.step('the statement goes in as downloaded', async () => {
    await upload(...may);
    await expect(page.getByText(/Read as a statement from DNB.*1,388\.50 in.*435\.80 out/)).toBeVisible();
    await expect(page.getByText('Matched by full name.')).toBeVisible();
    await expect(stat('Unmatched')).toContainText('138.00');
    await expectAccessible(page);
    await expect(page.getByRole('gridcell', { name: `${first} ${last}?` })).toBeVisible();
    await page.getByText('How the file was read').click();
    await expect(page.getByLabel('Date order').locator(':checked')).toHaveText('Not needed');
  });

  await test.step('on a phone each line shows whole, with its suggestion', async () => {
    const desktop = page.viewportSize();
    const lines = page.getByRole('region', { name: 'Preview' }).getByRole('listitem');
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(lines.first()).toContainText(/To import1,250\.50.*2 May 2025.*Matched by full name/);
    await page.getByRole('button', { name: 'Unmatched 2' }).click();
    await expect(lines).toHaveText([/61\.00/, /77\.00.*Magnhild Tveit/]);
    await expectAccessible(page);
    await page.getByRole('button', { name: `${first} ${last}?` }).click();
    await expect(lines).toHaveText([/Magnhild Tveit/]);
    await page.setViewportSize(desktop);
    await expect(stat('To import')).toContainText('1,311.50');
    await page.getByRole('button', { name: 'Complete' }).click();
    await page.getByRole('link', { name: 'Open the queue' }).click();

    await expect(open).toContainText('Magnhild Tveit');
    await page.keyboard.press('r');
    await page.keyboard.press('a');
    await pickPerson(page, 'Member', `${first} ${last}`);
    await submit(page, 'Book');
    await expect(page.getByText('Nothing is waiting')).toBeVisible();
  });

  await test.step('an overlapping one books only what is new, by the remembered payer', async () => {
    await upload(...may.slice(1), '12.05.2025;Overføring Innland MAGNHILD TVEIT;12.05.2025;;88,00');
    await expect(stat('Duplicate')).toContainText('138.00');
    await expect(page.getByText('Matched as a remembered payer.')).toBeVisible();
    await page.getByRole('button', { name: 'Complete' }).click();
    await expect(page.getByText('1 item imported')).toBeVisible();
  });

  await test.step('a payer is forgotten, and a dismissed payment restored', async () => {
    await queueLink.click();
    await page.getByRole('link', { name: 'Remembered payers' }).click();
    await rowAction(page, 'Magnhild Tveit', 'Forget');
    await submit(page, 'Forget');
    await expect(page.getByRole('row').filter({ hasText: 'Magnhild Tveit' })).toBeHidden();
    await page.getByRole('link', { name: 'Dismissed' }).click();
    await rowAction(page, /BYGGVARE/, 'Put back in the queue');
    await expect(queueLink).toContainText('1');
  });
});
