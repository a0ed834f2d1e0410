import { describe, expect, test } from 'vitest';
import { createActor, fromCallback, toPromise } from 'xstate';
import { loadFlows } from '../../src/authoring/load';
import { beginDiagnosis, diagnose } from '../../src/diagnosis/diagnose';
import { diagnosisMachine } from '../../src/diagnosis/diagnosis-machine';
import { treeMachine } from '../../src/diagnosis/tree-machine';
import type { Flows } from '../../src/flows/schema';
import { branchesOf, commonSteps, END } from '../../src/flows/tree';
import { diagnoseCase, diagnoseCluster, flows, simulatedSource } from '../support/diagnose';
import { folderWith } from '../support/folders';

const pathsFrom = (id) =>
  id === END ? [[]] : branchesOf(flows.steps[id]).flatMap(({ to }) => pathsFrom(to).map((rest) => [id, ...rest]));

/** Variables that take exactly this branch of a step: its own conditions, and none of the others'. */
const variablesFor = (id, next = END) => {
  const { when = {} } = branchesOf(flows.steps[id]).find(({ to }) => to === next) ?? {};
  return Object.fromEntries(Object.entries(when).map(([name, wanted]) => [name, [wanted].flat()[0]]));
};

/** A node whose variables lead along this path. */
function examinerOn(path) {
  let current = flows.start;
  return {
    meant: path,
    runStep: async (id) => {
      current = id;
      return { id };
    },
    variables: () => variablesFor(current, path[path.indexOf(current) + 1]),
  };
}

const walk = (examiners, listener?) =>
  toPromise(createActor(treeMachine(flows), { input: { examiners, listener } }).start());

test.each(
  pathsFrom(flows.start).map((path) => [path.filter((id) => !commonSteps(flows).includes(id)).join(', '), path]),
)('the machine takes the path through [%s]', async (_, path) => {
  const [{ path: taken }] = await walk([examinerOn(path)]);
  expect(taken.map(({ id }) => id)).toEqual(path);
});

test('nodes that set out together each take their own path', async () => {
  const paths = pathsFrom(flows.start);
  const examiners = [...paths, ...paths.toReversed()].map(examinerOn);
  const walks = await walk(examiners);
  expect(walks).toHaveLength(examiners.length);
  expect(new Set(walks.map(({ examiner }) => examiner))).toEqual(new Set(examiners));
  for (const { examiner, path } of walks) expect(path.map(({ id }) => id)).toEqual(examiner.meant);
});

test('a step shows as failed while it runs if it fails on any node', async () => {
  const [path] = pathsFrom(flows.start);
  const judging = (status) => ({ ...examinerOn(path), judge: (steps) => [{ step: { ...steps.at(-1), status } }] });
  const seen = new Set();
  const listener = createActor(fromCallback(({ receive }) => receive(({ step }) => seen.add(step.status))));
  await walk(['pass', 'fail', 'warn'].map(judging), listener.start());
  expect([...seen]).toEqual(['checking', 'fail']);
});

test.each([
  [{}, ['flannel']],
  [{ cni: { type: 'calico' } }, ['calico']],
  [{ cni: { type: 'antrea' } }, []],
  [{ distribution: 'eks' }, ['eks']],
  [{ distribution: 'aks' }, []],
])('%j branches to %j', async (cluster, branches) => {
  const { report } = await diagnoseCluster(cluster);
  expect(report.steps.map(({ id }) => id).filter((id) => !commonSteps(flows).includes(id))).toEqual(branches);
});

test('editing a branch changes the path and the requests', async () => {
  const run = async (edited) => {
    const { report, evidence } = await diagnose({ source: simulatedSource(), flows: edited });
    return { path: report.steps.map(({ id }) => id), read: evidence[0].toJSON().scopes?.map(({ name }) => name) };
  };
  const before = await run(flows);
  const after = await run({ ...flows, steps: { ...flows.steps, cloud: { ...flows.steps.cloud, next: 'eks' } } });
  expect([before.path.includes('eks'), before.read?.includes('aws-auth')]).toEqual([false, false]);
  expect([after.path.includes('eks'), after.read?.includes('aws-auth')]).toEqual([true, true]);
});

test('each step is announced before its result, and a fault does not stop the run', async () => {
  const seen: string[] = [];
  const listener = createActor(
    fromCallback(({ receive }) => receive(({ step }) => seen.push(`${step.id} ${step.status}`))),
  );
  const begin = () => beginDiagnosis({ source: simulatedSource({ podCidr: '10.210.0.0/24' }), flows });
  const { report } = await toPromise(
    createActor(diagnosisMachine, { input: { begin, listener: listener.start() } }).start(),
  );
  expect(seen.slice(seen.indexOf('pod-cidr checking'))).toEqual(
    expect.arrayContaining(['pod-cidr fail', 'connectivity skipped']),
  );
  expect(seen).toHaveLength(report.steps.length * 2);
});

const withOwn = (yaml) => loadFlows(flows, [folderWith({ 'site.yaml': `version: 1\n${yaml}` })]);

/** Loading lints every flow, so tests with the same file share the result. */
function once(load: () => Flows): () => Flows {
  let loaded: Flows | undefined;
  return () => (loaded ??= load());
}

describe("a step's result", () => {
  const own = once(() =>
    withOwn(`
steps:
  connectivity:
    title: Traffic
    next:
      - { when: { step.pod-cidr.causes: pod-cidr-exhausted }, to: subnets }
      - { when: { step.kube-proxy.status: fail }, to: proxy-settings }
      - { to: end }
  subnets: { title: Subnets, runs: { unless: { step.versions.status: pass } } }
  proxy-settings: { title: Proxy settings }`),
  );

  test.each([
    [{}, 'connectivity pass'],
    [{ podCidr: '10.210.0.0/24' }, 'subnets skipped'],
    [{ edits: [{ crash: 'kube-proxy-windows', log: 'panic' }] }, 'proxy-settings pass'],
  ])('decides later branches and conditions: %j ends at %s', async (cluster, last) => {
    const { id, status } = (await diagnoseCluster(cluster, { flows: own() })).report.steps.at(-1);
    expect(`${id} ${status}`).toBe(last);
  });

  test('cannot be asked of a step that does not exist', () => {
    expect(() => withOwn('steps:\n  eks: { title: T, runs: { when: { step.cnii.status: fail } } }')).toThrow(
      /"step.cni.status"/,
    );
  });
});

describe('a signature whose step is off the path', () => {
  const own = once(() =>
    withOwn(`
causes:
  site-lease:
    { step: flannel, title: T, explanation: E, signatures: [{ text: lease refused by site }], fixes: [wait-for-it] }`),
  );
  const text = 'E1103 lease refused by site\n';

  test('is reported while the evidence leaves the branch open', async () => {
    const { report } = await diagnoseCase({ text }, { flows: own() });
    expect(report.steps.map(({ id }) => id)).not.toContain('flannel');
    expect(report).toMatchObject({ verdict: 'broken', findings: [{ id: 'site-lease', role: 'root' }] });
  });

  test('is named in a note where the cluster rules its step out', async () => {
    const { report } = await diagnoseCase({ text, cluster: { cni: { type: 'calico' } } }, { flows: own() });
    expect(report.findings).toEqual([]);
    expect(report.notes).toEqual([expect.stringMatching(/site-lease.*flannel/)]);
  });
});

test('a step that cannot run fails the tree with its error', async () => {
  const examiner = { runStep: () => Promise.reject(new Error('no answer')), variables: () => ({}) };
  await expect(walk([examiner])).rejects.toThrow('no answer');
});
