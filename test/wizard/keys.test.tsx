import { readdirSync, readFileSync } from 'node:fs';
import { render } from 'ink-testing-library';
import { expect, test } from 'vitest';
import { fixesFor } from '../../src/session/opened-finding';
import { EnvironmentContext } from '../../src/ui/components/environment';
import { type KeyHandler, KeyHandlers } from '../../src/ui/components/keys';
import { Menu } from '../../src/ui/components/Menu';
import { KEYMAP, whyNothing } from '../../src/ui/keymap';
import { BROKEN, CAUSE, flowsWith, labelOf, onHost, setLabel } from './fixtures';
import { cluster, KEYS, openWizard, scenario } from './support';

/** The only events that a screen may bind a key to. Enter, Esc and the arrows lead wherever the screen says. */
const SENDS: Record<string, string[]> = {
  b: [],
  tab: ['ask', 'showChecks'],
  y: ['confirm', 'itWorks', 'reply'],
  n: ['back', 'ruleOut', 'reply'],
  '/': ['describe'],
  '+': [],
  a: ['ask'],
  r: ['fix', 'runCommand', 'runOnHost', 'retry'],
  c: ['copy', 'commands'],
  z: ['copy'],
  s: ['skip', 'next'],
  X: ['abandon'],
  f: ['resume'],
  u: ['undo'],
  k: ['check'],
  l: ['logs'],
  p: ['paste'],
  h: ['host'],
  t: ['probe'],
  x: ['forget'],
  N: ['nodes'],
  o: ['secondOpinion'],
  j: ['join'],
  P: ['joinTask'],
  S: ['joinTask'],
  H: ['joinTask'],
  V: ['joinTask'],
  W: ['joinTask'],
  i: ['joinTask'],
  v: ['copy'],
  m: ['joinTask'],
  g: ['joinTask'],
  w: ['joinTask'],
  R: ['joinTask'],
  d: ['simulate'],
  e: ['openExport'],
  '?': ['help'],
  q: ['quit'],
};

test('no screen binds a key to anything but its one meaning', () => {
  const bound = readdirSync('src/ui', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      [...readFileSync(`src/ui/${file}`, 'utf8').matchAll(/key: '([^']+)',(?:(?!key: )[^;])*?\{ type: '(\w+)'/g)].map(
        ([, key, event]) => ({ file, key, event }),
      ),
    );
  expect(bound.length).toBeGreaterThan(40);
  expect(bound.filter(({ key, event }) => SENDS[key]?.includes(event) === false)).toEqual([]);
});

test('every letter has its line in the help and in the manual', () => {
  const manual = readFileSync('docs/wizard.md', 'utf8').split('\n## Keys')[1].split('\n## ')[0];
  const inHelp = Object.values(KEYMAP).flatMap(({ help }) => help?.[0].split(' ') ?? []);
  const letters = Object.keys(KEYMAP).filter((key) => /^\S$/.test(key));
  expect(letters.filter((key) => !inHelp.includes(key) || !manual.includes(`\`${key}\``))).toEqual([]);
});

test.each([
  ['a finding', [], 'ynzXfxNivmgwRd/#'],
  ['a step of a fix', ['r'], 'ynaufhtxNj/#'],
  ['the help', ['?'], 'ynarczsXfuklphtxNje?+'],
])('on %s, a key that has nothing to do says why', async (_, opening, idle) => {
  const wizard = openWizard({ ...cluster(BROKEN), flows: flowsWith({ steps: [onHost()] }) });
  await wizard.see(CAUSE);
  await wizard.press(...opening);
  for (const key of idle) {
    await wizard.press(key);
    expect(wizard.frame().replace(/\s+/g, ' '), key).toContain(whyNothing(key));
  }
});

test('u undoes a fix from the screen that waits for it', async () => {
  const world = cluster(BROKEN);
  const wizard = openWizard({ ...world, flows: flowsWith({ steps: [setLabel('one')] }) });
  await wizard.see(CAUSE);
  await wizard.press('r');
  await wizard.see('Press y');
  await wizard.press('y');
  await wizard.see(/Every step is done[\s\S]*u undo/);
  await wizard.press('u');
  await wizard.see('to undo it');
  await wizard.press(...'disruptive', KEYS.enter);
  await wizard.see('Undone');
  expect(await labelOf(world.api, 'one')).toBeUndefined();
});

test('a long command is folded until + is pressed', async () => {
  const command = Array.from({ length: 14 }, (_, index) => `Write-Host line${index}`).join('\n');
  const wizard = openWizard({ ...cluster(BROKEN), flows: flowsWith({ steps: [onHost({ command })] }) });
  await wizard.see(CAUSE);
  await wizard.press('r');
  await wizard.see(/A command of \d+ lines/);
  expect(wizard.frame()).not.toContain('line0');
  await wizard.press('+');
  await wizard.see('line0');
});

test('a choice between fixes says how to choose, and End moves to the last', async () => {
  const wizard = openWizard(scenario('node-not-ready'));
  await wizard.see('pod-cidr-exhausted');
  await wizard.press('r');
  await wizard.see(/Which fix\?[\s\S]*take the first whose notes[\s\S]*Note: /);
  const first = wizard.cursor();
  await wizard.press(KEYS.end);
  expect(wizard.cursor()).not.toBe(first);
});

test('a cause that is only possible has no repair to run', async () => {
  const wizard = openWizard(cluster(BROKEN));
  await wizard.see(CAUSE);
  const { diagnosis } = wizard.context();
  const kinds = (more: object) =>
    fixesFor({ diagnosis, finding: { ...wizard.finding(CAUSE), ...more } }, undefined).map(({ kind }) => kind);
  expect(kinds({})).toContain('repair');
  expect(kinds({ confidence: 'possible', unexplained: true })).toContain('repair');
  for (const role of ['root', 'warning']) expect(kinds({ confidence: 'possible', role })).not.toContain('repair');
});

test('k checks again in a menu too, and leaves its cursor where it is', async () => {
  const wizard = openWizard(scenario('fleet'));
  await wizard.see('❯');
  await wizard.press(KEYS.down);
  const cursor = () => /❯.{12}/.exec(wizard.frame())?.[0];
  const before = cursor();
  await wizard.press('k');
  await wizard.see('Checked again');
  expect(cursor()).toBe(before);
});

test.each([
  ['the checks', 'kube-proxy-crash', 'cni-windows-missing', 'up'],
  ['the checklist', 'bare-cluster', 'Add a Windows node', 'down'],
] as const)('at the end of %s, an arrow says that there is no more', async (_, name, opening, arrow) => {
  const wizard = openWizard(scenario(name));
  await wizard.see(opening);
  await wizard.press(...Array(16).fill(KEYS[arrow]));
  expect(wizard.frame()).toContain(whyNothing(arrow));
});

test('at the top of a long text, b says that there is no more', async () => {
  const wizard = openWizard(cluster(BROKEN));
  await wizard.see(CAUSE);
  await wizard.press('?', 'b');
  expect(wizard.frame()).toContain(whyNothing('b'));
});

test.each([
  ['a sentence', '/'],
  ['a paste', 'p'],
])('while %s is being typed, a key that has nothing to do says why', async (_, opening) => {
  const wizard = openWizard(scenario('names-do-not-resolve'));
  await wizard.see('What is wrong?');
  await wizard.press(opening, KEYS.enter);
  expect(wizard.frame()).toContain('nothing to accept');
  await wizard.paste('x');
  expect(wizard.frame()).not.toContain('nothing to accept');
  await wizard.press(KEYS.left);
  expect(wizard.frame()).toContain('while you type');
  await wizard.press(...'b q+');
  expect(wizard.frame()).toContain('b q+█');
  expect(wizard.frame()).not.toContain('while you type');
});

test("a node's name can be pasted into the filter", async () => {
  const wizard = openWizard(scenario('fleet'));
  await wizard.see('NODE');
  await wizard.press('/');
  await wizard.paste('win-6\n');
  expect(wizard.frame()).toContain('1 of 6 nodes');
});

test.each([
  [['only'], false],
  [['first', 'second'], true],
])('a menu of %j has a use for the arrows: %s', (ids, isUsed) => {
  const handlers = new Set<{ current: KeyHandler }>();
  const choices = ids.map((id) => ({ id, label: id }));
  const { unmount } = render(
    <EnvironmentContext value={{ style: {} }}>
      <KeyHandlers value={handlers}>
        <Menu intro={[]} choices={choices} onSelect={() => {}} width={80} height={20} />
      </KeyHandlers>
    </EnvironmentContext>,
  );
  const takes = (key) => [...handlers].some(({ current }) => current(key));
  expect(['up', 'down', 'enter'].map(takes)).toEqual([isUsed, isUsed, true]);
  unmount();
});

test('a digit chooses an answer or a suspect, as it does in a menu', async () => {
  const wizard = openWizard(scenario('names-do-not-resolve'));
  await wizard.see('What is wrong?');
  await wizard.press('1', ...'pods cannot resolve names', KEYS.enter);
  await wizard.see('Most likely');
  await wizard.press('9');
  expect(wizard.frame()).toContain(whyNothing('9'));
  const { id } = wizard.context().diagnosis.report.suspects[1];
  await wizard.press('2');
  await wizard.see(`Testing a suspect: ${id}`);
});

test.each([
  ['a question', 'names-do-not-resolve', 'What is wrong?'],
  ['the checklist', 'bare-cluster', 'Add a Windows node'],
  ['the nodes', 'fleet', 'NODE'],
])('on %s, the cursor is where it was after the help, which takes its keys', async (_, name, opening) => {
  const wizard = openWizard(scenario(name));
  await wizard.see(opening);
  await wizard.press(KEYS.down);
  const before = wizard.cursor();
  await wizard.press('?', KEYS.down, KEYS.enter);
  expect(wizard.frame()).not.toContain(opening);
  await wizard.press(KEYS.esc);
  expect(wizard.cursor()).toBe(before);
});
