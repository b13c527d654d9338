import { AxeBuilder } from '@axe-core/playwright';
import { expect } from './table.ts';

/** Every rule in the light theme. The dark one differs only in its colours. */
export async function expectNoFindings(page, screen: string) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === 'dark') axe.options({ runOnly: ['color-contrast'], resultTypes: ['violations'] });
    else axe.options({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] });
    const findings = (await axe.analyze()).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    );
    expect.soft(findings, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
