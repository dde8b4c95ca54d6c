import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { workToLink } from '../../src/web/project/stored.ts';
import { bundledLibrary } from '../../src/workbench/opening.ts';
import { manabench } from '../cli/command.ts';
import { folderWith } from '../report/folders.ts';
import { DAY, projectWith } from '../workbench/in-process.ts';
import { openWorkbench } from './workbench-page.ts';

const unzipped = (zip) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]));
const textOf = (locator) => expect.poll(async () => (await locator.allTextContents()).join('\n'));
const goToLink = ({ page }, project) =>
  page.evaluate((link) => location.assign(`#link=${link}`), workToLink({ project, pinned: project }));

describe('tuning', () => {
  test('it opens on an answer; the first thing to try moves the curve, is compared with the pin, and is undone', async () => {
    const user = await openWorkbench();
    const { page } = user;
    expect(await user.status.textContent()).toBe('Final');
    await textOf(page.locator('.result figcaption')).toMatch(/Power is how many foes/);
    const before = await user.numbers();

    await page.evaluate(() => {
      const figure = document.querySelector('.result figure');
      const note = () => window.seen.push([figure.dataset.standing, document.querySelector('.result .save') !== null]);
      window.seen = [];
      new MutationObserver(note).observe(figure, { attributeFilter: ['data-standing'] });
    });
    await user.button(/Try it: halve the pool/).click();
    await textOf(page.locator('.effects')).toMatch(/power/);
    // Only a final curve can be saved.
    expect(await page.evaluate(() => window.seen)).toEqual([
      ['stale', false],
      ['rough', false],
      ['final', true],
    ]);
    await textOf(page.locator('.changes')).toMatch(/points, pool scale: 1 → 0.5$/);
    await textOf(page.locator('.numbers th')).toMatch(/\(pinned\)/);
    expect(await user.numbers()).not.toEqual(before);

    await user.button('Undo').click();
    await expect.poll(user.numbers).toEqual(before);
    await user.button('Redo').click();
    await user.button('Pin this curve').click();
    await textOf(page.locator('.numbers th')).not.toMatch(/\(pinned\)/);
  });

  test('an edited system is ticked again as edited; a refused edit shows as refused, until the next change', async () => {
    const user = await openWorkbench();
    const { page } = user;
    await user.button(/Try it/).click();
    await user.tab('Setup');
    const edited = page.getByRole('checkbox', { name: /\(edited\)/ });
    await edited.uncheck();
    await textOf(page.locator('.changes')).not.toMatch(/pool scale/);
    await edited.check();
    await textOf(page.locator('.changes')).toMatch(/pool scale: 1 → 0.5/);

    await user.file('day.yaml');
    await page.getByRole('textbox', { name: 'day.yaml' }).fill('party: [');
    await user.tab('Setup');
    await edited.click();
    await textOf(page.locator('.notices')).toMatch(/cannot be read/);
    expect(await edited.isChecked()).toBe(true);
    await user.button('Projects').click();
    await page.keyboard.press('Control+z');
    await user.button('Close').click();
    expect(await user.button('Redo').isDisabled()).toBe(true);
    await user.button('Undo').click();
    await textOf(page.locator('.notices')).toBe('');
  });

  test('a system or a policy that is ticked again takes its old place, even after a reload', async () => {
    const user = await openWorkbench();
    const { page } = user;
    await goToLink(user, projectWith(DAY.replace('points]', 'points, none]').replace('[paced]', '[paced, nova]')));
    await user.tab('Setup');
    const boxes = [/^Magic points/, /^Paced/].map((name) => page.getByRole('checkbox', { name }));
    for (const box of boxes) await box.uncheck();
    await textOf(page.locator('.changes li')).toBe(
      'Systems: removed Magic points\nHow the casters play: removed paced',
    );
    await page.reload();
    await user.tab('Setup');
    for (const box of boxes) await box.check();
    expect(await user.file('day.yaml')).toMatch(/slots, magic-points, none.*paced, nova/s);
  });

  test('forms write into the files, and the downloaded project gives the command the same results', async () => {
    const user = await openWorkbench();
    const { page } = user;
    await page.getByRole('radio', { name: 'Magic points' }).check();
    await page.getByRole('radiogroup', { name: 'Max reduction' }).getByLabel('3').check();
    await page.getByRole('radio', { name: 'Spell points' }).check();
    await page.getByText('Wizard prices').click();
    await page.getByLabel('Wizard prices, sleep', { exact: true }).evaluate((cell) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'Spell\tCost\r\nMagic Missile\t2\r\nSleep\t9\r\n');
      cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    });
    await expect.poll(() => page.getByLabel('Wizard prices, magic missile', { exact: true }).inputValue()).toBe('2');
    await user.tab('Spells');
    await page.getByRole('radio', { name: 'Wizard' }).check();
    await page.getByRole('checkbox', { name: 'Ban Web' }).check();
    await user.tab('Party');
    await user.enter('Count', '2', page.getByRole('listitem', { name: 'Fighter' }));
    await user.button('Move Wizard up').click();
    await user.tab('Day');
    await user.enter('Rest', '2h');
    await user.tab('Setup');
    await page.getByRole('checkbox', { name: /^Best/ }).check();

    expect(await user.file('day.yaml')).toContain(
      '  # The one who casts.\n  - { name: Wizard, class: wizard, rank: back }\n  - { name: Fighter, class: fighter, count: 2 }',
    );
    await user.final();
    await user.button('Share').click();
    const project = unzipped(await user.download(user.button(/^The project/)));
    expect(project['day.yaml']).toMatch(/- rest: 2h.*without: \[ web \]/s);
    expect(project['magic-points.yaml']).toContain('maxReduction: 3');
    expect(project['spell-points.yaml']).toMatch(/magic-missile: 2, sleep: 9/);
    const report = unzipped(await user.download(user.button(/^The report’s folder/)));
    const folder = folderWith(project);
    expect(manabench(folder, 'run', 'day.yaml', '--out', 'out', '--workers', '1').status).toBe(0);
    expect(report['results.json']).toBe(readFileSync(join(folder, 'out/results.json'), 'utf8'));
    expect(report['summary.md']).toBe(readFileSync(join(folder, 'out/summary.md'), 'utf8'));
  });

  test('the editor completes from the schema, shows a mistake at its line, and feeds the forms', async () => {
    const user = await openWorkbench();
    const { page } = user;
    await user.tab('Files');
    await page.getByRole('textbox', { name: 'day.yaml' }).click();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('scal');
    await page.getByRole('option', { name: 'scaling' }).click();
    await page.keyboard.type('strenght');
    await textOf(page.locator('.problems')).toMatch(/^day.yaml:15: .*"strenght".*strength/);
    await textOf(page.locator('.cm-lintRange-error')).toMatch(/strenght/);
    expect(await user.status.textContent()).toBe('Out of date: the project has a problem');

    await page.keyboard.press('Shift+Home');
    await page.keyboard.type('seed: 7');
    await user.final();
    await user.tab('Setup');
    expect(await page.getByLabel('Seed').inputValue()).toBe('7');

    await user.tab('Files');
    await page.getByLabel('New system').selectOption({ label: 'From the template' });
    expect(await user.file('my-system.yaml')).toContain('# A magic system');
    await textOf(page.locator('.numbers th')).toMatch(/My system/);
  });
});

describe('asking', () => {
  test('a point chosen by keyboard tells the day that the command tells', async () => {
    const user = await openWorkbench();
    const { page } = user;
    await page.locator('.result .chart svg').waitFor();
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.getByRole('application').press(key);
    const title = await page.locator('dialog h2').textContent();
    expect(title).toMatch(/ at level 5$/);
    await page.getByRole('radio', { name: 'Worst' }).check();
    await textOf(page.locator('dialog .hint')).toMatch(/the worst of 64/);
    const system = title.replace(/ at level.*/, '').replace('Spell slots', 'slots');
    const told = manabench(
      folderWith({ 'day.yaml': DAY }),
      'replay',
      'day.yaml',
      '--system',
      system,
      '--level',
      '5',
      '--trial',
      'worst',
    );
    expect(told.stdout).toContain(await page.locator('dialog pre').textContent());

    await user.button('Explain this point').click();
    await page.locator('.answer .chart svg').first().waitFor({ timeout: 100_000 });
    await user.button(/^Ban /).first().click();
    await textOf(page.locator('.changes')).toMatch(/^Banned spells: added /);
  });

  test.each(['solve', 'price'])('the variant that %s finds joins the comparison', async (kind) => {
    const user = await openWorkbench();
    await user.tab('Ask');
    await user.page.getByRole('radio', { name: kind }).check();
    await user.page.getByLabel('System').selectOption('spell-points');
    await user.button(`Run ${kind}`).click();
    await user.button(`Compare the ${kind}d system`).click({ timeout: 100_000 });
    await textOf(user.page.locator('.result .numbers th')).toMatch(`Spell points, ${kind}d`);
  });

  test('a sweep is answered and applied, and a long question is stopped', async () => {
    const user = await openWorkbench();
    const { page } = user;
    await user.tab('Ask');
    await page.getByRole('radio', { name: 'Sweep' }).check();
    await page.getByLabel('What to vary').selectOption('magic-points.poolScale');
    await user.enter('Values', '0.25, 2');
    await user.button('Run sweep').click();
    await page.locator('.answer .chart svg').waitFor();
    await user.button('Use 0.25').click();
    await textOf(page.locator('.changes')).toMatch(/pool scale.* 0.25/);
    await textOf(page.locator('.answer .caution')).toMatch(/has changed since/);

    await page.getByRole('radio', { name: 'Sensitivity' }).check();
    await user.enter('At levels', '1-20');
    await user.button('Run sensitivity').click();
    await page.locator('.working').getByRole('button', { name: 'Stop' }).click();
    await page.getByText('Stopped before it had an answer.').waitFor();
    await user.enter('At levels', '3');
    await user.button('Run sensitivity').click();
    await page.locator('.answer fieldset button').first().click();
    await expect.poll(() => page.locator('.changes li').count()).toBe(2);
  });
});

describe('keeping and sharing', () => {
  test('work survives a reload and a second tab, and a link opens as a copy beside it', async () => {
    const user = await openWorkbench();
    const { page } = user;
    const seedOf = async (each) => {
      await each.tab('Setup');
      return each.page.getByLabel('Seed').inputValue();
    };
    await user.tab('Setup');
    await user.enter('Seed', 'linked');
    const link = await user.link();
    await user.enter('Seed', 'saved');
    await page.reload();
    expect(await seedOf(user)).toBe('saved');

    const second = await user.openTab();
    expect(await seedOf(second)).toBe('saved');
    await second.enter('Seed', 'from the second');
    await expect.poll(() => seedOf(user)).toBe('from the second');

    await second.page.goto(link);
    await expect.poll(() => seedOf(second)).toBe('linked');
    await second.enter('Seed', 'a copy');
    await second.page.close();
    await page.reload();
    expect(await seedOf(user)).toBe('from the second');
    await user.button('Projects').click();
    expect(await user.button(/Begun/).count()).toBe(2);
  });

  test('the result is never blank while a project waits for its first curve', async () => {
    const user = await openWorkbench();
    const { page } = user;
    await user.button(/Try it/).click();
    // Workers that never answer hold the page at its first moment.
    await page.addInitScript(() => {
      Worker.prototype.postMessage = () => {};
    });
    await page.reload();
    await page.locator('.result figure[data-standing=stale] .chart svg').waitFor();

    await goToLink(user, projectWith());
    await textOf(page.locator('.no-curve')).toMatch(/^Playing/);
    await page.locator('.result').getByRole('button', { name: 'Stop' }).click();
    await textOf(page.locator('.no-curve')).toMatch(/^Stopped/);
  });

  test('a project that was saved with a mistake can go back to its pin', async () => {
    const user = await openWorkbench();
    const link = workToLink({ project: projectWith('party: ['), pinned: projectWith() });
    await user.page.evaluate((link) => location.assign(`#link=${link}`), link);
    await textOf(user.page.locator('.no-curve')).toMatch(/problem is mended/);
    await user.button('Back to the pin').click();
    await user.final();
  });

  test('a link’s text stays text, and a broken link or project loses nothing', async () => {
    const user = await openWorkbench();
    const { page } = user;
    const title = '<img src=x onerror=alert(1)></script>';
    await goToLink(user, projectWith(`title: "${title}"\n${DAY}`));
    await textOf(page.locator('h1')).toBe(title);
    await page.evaluate(() => location.assign('#link=AAAA'));
    await textOf(page.locator('.notices')).toMatch(/damaged or cut short/);
    expect(await page.locator('h1').textContent()).toBe(title);

    await goToLink(user, projectWith(`${DAY}oops`));
    await user.button(/^day.yaml:15/).click();
    await page.keyboard.press('Shift+End');
    await page.keyboard.press('Delete');
    await textOf(page.locator('.effects')).toMatch(/pinned project cannot be played/);
    expect(await user.status.textContent()).toBe('Final');
  });

  test('dropped files join the project', async () => {
    const user = await openWorkbench();
    const files = {
      'lean.yaml': 'extends: spell-points\ntables: { wizardPool: { csv: pool.csv } }',
      'pool.csv': 'Level;Points\n1-20;3',
    };
    await user.page.evaluate((texts) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
    await textOf(user.page.locator('.numbers th')).toMatch(/Lean/);
    await user.page.getByText('Save this chart').click();
    expect(String(await user.download(user.button('SVG')))).toMatch(/<svg.*Lean.*64 trials/s);
  });

  test('a runaway input is refused or stopped, and the page goes on', async () => {
    const user = await openWorkbench();
    await user.tab('Setup');
    await user.enter('Trials', '900000000');
    await textOf(user.page.locator('.problems')).toMatch(/a page plays at most 10,000,000/);
    await user.enter('Trials', '1000000');
    await user.page.locator('.result').getByRole('button', { name: 'Stop' }).click();
    await textOf(user.status).toMatch(/^(Out of date|Rough): stopped$/);
    await user.enter('Trials', '32');
    await user.final();
  });
});

test('on a phone no tab is wider than the screen, even in a game with none of the bundled rules', async () => {
  const user = await openWorkbench({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const { project } = bundledLibrary().projects.find((each) => each.project.scenario === 'my-game.yaml');
  await goToLink(user, project);
  await user.page.getByRole('radio', { name: /Strain/ }).waitFor();
  await user.page.locator('.result').getByRole('button', { name: 'Stop' }).click();
  for (const name of await user.page.getByRole('tab').allTextContents()) {
    await user.tab(name);
    expect([name, await user.page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([name, 360]);
  }
});
