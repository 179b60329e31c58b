import { readFileSync } from 'node:fs';
import { read, utils } from 'xlsx';
import { violations } from '../src/accessibility';
import { expectPage, pickPerson, rowAction, signInAs, submit } from '../src/steps';
import { expect, test } from '../src/test';

test('an administrator merges two people, invites them on paper, exports their data and erases them', async ({
  page,
  demo,
}) => {
  const dialog = page.getByRole('dialog');
  const choose = async (action: string) => {
    await page.getByRole('button', { name: /^More for/ }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await signInAs(page, `${demo.url}/administration/people`, 'Administrator');

  await test.step('two people with a target each are refused, with the conflicts', async () => {
    await page.getByRole('searchbox').fill('1001');
    await expect(page.getByRole('button', { name: /^Actions for/ })).toHaveCount(1);
    await rowAction(page, /^Actions for/, 'Merge with a duplicate');
    await pickPerson(page, 'The other record', '1004');
    await dialog.getByRole('button', { name: 'Compare' }).click();
    await expect(dialog.getByRole('alert')).toContainText(/Both have a .* target in Solvik Ungdom/);
    await expect(dialog.getByRole('button', { name: 'Merge', exact: true })).toBeDisabled();
    await page.keyboard.press('Escape');
  });

  await test.step('two records of one person become one', async () => {
    await page.getByRole('searchbox').fill('ulvestad');
    await page.getByRole('link', { name: 'Christian Ulvestad' }).click();
    await choose('Merge with a duplicate');
    await pickPerson(page, 'The other record', 'Kristian Ulvestad');
    await dialog.getByRole('button', { name: 'Compare' }).click();
    await dialog.getByRole('button', { name: 'Keep the other' }).click();
    await expect(dialog.getByRole('deletion')).toHaveText('Christian');
    expect(await violations(page)).toEqual([]);
    await submit(page, 'Merge');
    await expectPage(page, 'Kristian Ulvestad');
    await expect(page.getByRole('region', { name: 'Details' })).toContainText(
      /1901.*ulvestad@example\.org.*Naustveien 4/,
    );
  });

  await test.step('a slip to print, which passes over someone who has a login', async () => {
    await page.getByRole('link', { name: 'All people' }).click();
    for (const search of ['1001', 'ulvestad']) {
      await page.getByRole('searchbox').fill(search);
      await expect(page.getByRole('row').filter({ has: page.getByRole('link') })).toHaveText([new RegExp(search, 'i')]);
      await page.getByRole('gridcell').getByRole('checkbox').check({ force: true });
    }
    await page.getByRole('button', { name: 'Invite' }).click();
    await dialog.getByRole('button', { name: 'Make slips to print' }).click();
    await expect(dialog.getByRole('status')).toContainText('already has a login');
    await expect(dialog.getByRole('button', { name: 'Print or save as PDF' })).toBeVisible();
    const slip = dialog.frameLocator('iframe').getByRole('article');
    await expect(slip).toContainText(/Kristian Ulvestad.*\/invitation\//s);
    await expect(slip).toHaveCSS('display', 'flex');
    await dialog.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('export, and erase', async () => {
    await page.getByRole('link', { name: 'Kristian Ulvestad' }).click();
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download their data' }).click();
    const { records } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
    expect(records.people).toMatchObject([{ externalId: '1901', city: 'Solvik' }]);

    await choose('Erase identity');
    await dialog.getByLabel('Type Kristian Ulvestad to confirm').fill('Kristian Ulvestad');
    await submit(page, 'Erase for good');
    await expectPage(page, /^Erased person \d+$/);
    await page.getByRole('link', { name: 'See the changes' }).click();
    await expect(page.getByRole('main')).toContainText('Merged');
    await expect(page.getByRole('main')).not.toContainText(/ulvestad/i);

    const exported = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export to xlsx' }).click();
    const rows = utils.sheet_to_json(read(readFileSync(await (await exported).path())).Sheets['Audit log']);
    expect(rows[0]).toMatchObject({
      Action: 'Erased',
      Record: 'Person',
      About: expect.stringMatching(/^Erased person/),
    });
    expect(new Set(rows.map((row) => row['Entry no.'])).size).toBe(await page.locator('main ol > li').count());
    expect(JSON.stringify(rows)).not.toMatch(/ulvestad/i);
  });
});
