import type { ComponentDef } from '../../flows/schema';
import { indexBy } from '../../group-by';
import { type ContainerStatus, type KubeObject, type Pod, type Query, statusesOf } from '../../kube/objects';
import { isForWindows, recognise, requiredOs } from './components';
import { lastExitOf, NEVER_RAN } from './containers';
import { imagesOf } from './images';
import { perCluster, perNode, type Scope } from './memo';
import { isSilent, windowsNodesOf } from './nodes';
import { quote } from './quotes';
import { isWithin, minutesBetween } from './time';

export type PodState =
  'well' | 'crashing' | 'pull-failing' | 'starting' | 'unready' | 'terminating' | 'finished' | 'unknown';

export interface NodePod {
  pod: Pod;
  state: PodState;
  /** Set for the Windows pods of a CNI, kube-proxy or cloud agent. */
  component?: ComponentDef;
  /** The container that the state is about. */
  container?: ContainerStatus;
  /** The user asked about it with `--pod`. */
  asked?: boolean;
}

const PULL_REASONS = /ErrImage|ImagePull|InvalidImageName|RegistryUnavailable/;
const STARTING_REASONS = /^(ContainerCreating|PodInitializing|Pending|Init:\d.*)?$/;
const CRASH_LOOP = { restarts: 3, minutes: 2 };
/** After a run of this length the kubelet forgets a container's earlier crashes. */
const SETTLED_MINUTES = 10;
/** As long as the events that explain a failure are kept. */
const FAILED_POD_MINUTES = 60;

const createdAt = ({ metadata }: Pod): number => Date.parse(metadata.creationTimestamp ?? '') || 0;

export const podsQuery = (node: string): Query<'Pod'> => ({ kind: 'Pod', fields: { 'spec.nodeName': node } });

/**
 * Without probes, a container is Ready between its crashes. The kubelet waits up to five minutes before each new start,
 * so the loop has ended only when a run has clearly outlasted the one before it.
 */
function isBetweenCrashes(
  evidence: Scope['evidence'],
  { restartCount = 0, state, lastState }: ContainerStatus,
): boolean {
  const { exitCode, startedAt, finishedAt } = lastState?.terminated ?? {};
  if (restartCount < CRASH_LOOP.restarts || !exitCode) return false;
  const lastRun = minutesBetween(startedAt, finishedAt) ?? Infinity;
  const isAsYoung = lastRun < SETTLED_MINUTES && isWithin(evidence, state?.running?.startedAt, 2 * lastRun + 0.5);
  return isAsYoung || isWithin(evidence, finishedAt, CRASH_LOOP.minutes);
}

export const hasFinished = ({ status }: Pod): boolean => status?.phase === 'Succeeded' || status?.phase === 'Failed';

export function stateOf({ evidence }: Pick<Scope, 'evidence'>, pod: Pod): Pick<NodePod, 'state' | 'container'> {
  const { phase } = pod.status ?? {};
  if (hasFinished(pod)) return { state: 'finished' };
  if (pod.metadata.deletionTimestamp) return { state: 'terminating' };
  const statuses = statusesOf(pod);
  const tests: [PodState, (status: ContainerStatus) => unknown][] = [
    ['pull-failing', ({ state }) => PULL_REASONS.test(state?.waiting?.reason ?? '')],
    ['crashing', ({ state }) => state?.terminated?.exitCode || !STARTING_REASONS.test(state?.waiting?.reason ?? '')],
    ['crashing', (status) => isBetweenCrashes(evidence, status)],
    ['starting', ({ state, ready }) => state?.waiting || (phase === 'Pending' && state?.running && !ready)],
    ['unready', ({ state, ready }) => state?.running && ready === false],
  ];
  for (const [state, test] of tests) {
    const container = statuses.find(test);
    if (container) return { state, container };
  }
  if (phase === 'Pending') return { state: 'starting' };
  return { state: phase === 'Running' || statuses.length > 0 ? 'well' : 'unknown' };
}

export const isUnwell = ({ state }: Pick<NodePod, 'state'>): boolean =>
  !['well', 'finished', 'unknown'].includes(state);

export const keyOfPod = ({ metadata }: KubeObject): string => `${metadata.namespace ?? ''}/${metadata.name}`;

/** The part of a CSI driver that runs on each node, or csi-proxy itself. */
export const isStorageDriver = ({ metadata, spec }: Pod): boolean =>
  imagesOf(spec).some((image) => /node-driver-registrar|csi-proxy/.test(image)) ||
  /(^|-)csi-(proxy|(.+-)?node)-/.test(metadata.name);

/** An application's log is read only when the user asks about it. That of a node agent is evidence about the node. */
export const logMatters = ({ pod, component, state, asked }: NodePod): boolean =>
  component !== undefined ||
  (state === 'crashing' && (pod.metadata.namespace === 'kube-system' || isStorageDriver(pod))) ||
  (Boolean(asked) && (state === 'crashing' || state === 'unready'));

const byNode = perCluster(({ evidence }) => indexBy(evidence.seen('Pod'), ({ spec }) => spec?.nodeName ?? ''));

const windowsRowsWithoutNode = perCluster((scope) =>
  byNode(scope)('').filter((pod) => scope.evidence.isPartial(pod) && isForWindows(pod.metadata.name, pod.spec)),
);

/** A pasted row without a NODE column belongs to the only Windows node, if it is a Windows pod. */
function podsPlacedOn(scope: Scope): Pod[] {
  const { name } = scope.target;
  if (!name) return windowsRowsWithoutNode(scope);
  return [...byNode(scope)(name), ...(windowsNodesOf(scope).length > 1 ? [] : windowsRowsWithoutNode(scope))];
}

/**
 * An agent runs on every node or on the host's network, whatever an application is called. And a Linux agent that
 * strayed here for want of a selector is a workload, not the node's CNI.
 */
function mayBeAgent({ evidence }: Scope, pod: Pod): boolean {
  const { metadata, spec } = pod;
  const owner = metadata.ownerReferences?.[0]?.kind;
  if (owner && owner !== 'DaemonSet' && !spec?.hostNetwork) return false;
  return isForWindows(metadata.name, spec) || (evidence.isPartial(pod) && !spec?.nodeSelector);
}

const newestOfOwner = perCluster(({ evidence }) => {
  const byAge = evidence.seen('Pod').sort((a, b) => createdAt(a) - createdAt(b));
  return new Map(byAge.map((pod) => [workloadKey(pod), pod]));
});

/**
 * A pod that has failed for good stays in the API long after it was replaced. It still counts if it is the newest of its
 * workload, and either the user asks about it or it recently failed without ever running.
 */
export function failedState(scope: Scope, pod: Pod, asked: boolean): Pick<NodePod, 'state' | 'container'> | undefined {
  if (pod.status?.phase !== 'Failed') return undefined;
  const container = statusesOf(pod).find(({ state }) => state?.terminated?.exitCode);
  const isRejected = /^(OutOf|Pod.*NotSupported|NodeAffinity|UnexpectedAdmission)/.test(pod.status.reason ?? '');
  const neverRan = isRejected || NEVER_RAN.test(lastExitOf(container)?.reason ?? '');
  const isRecent = isWithin(scope.evidence, pod.metadata.creationTimestamp, FAILED_POD_MINUTES);
  const isNamed = asked && !scope.target.asked?.workload;
  const counts = isNamed || ((asked || (neverRan && isRecent)) && newestOfOwner(scope).get(workloadKey(pod)) === pod);
  return counts ? { state: 'crashing', container } : undefined;
}

function describePods(scope: Scope): NodePod[] {
  return podsPlacedOn(scope).map((pod) => {
    const component = mayBeAgent(scope, pod) ? recognise(scope.flows, pod.metadata, pod.spec) : undefined;
    const asked = scope.target.asked?.pods.includes(keyOfPod(pod));
    if (isSilent(scope.target.node)) return { pod, component, asked, state: 'unknown' };
    return {
      pod,
      component,
      asked,
      ...((!component && failedState(scope, pod, asked ?? false)) || stateOf(scope, pod)),
    };
  });
}

// `perNode` keeps one value for each name, and `placeText` reads a node's pods without `asked`. So there are two.
const allPods = perNode(describePods);

const podsBesideAsked = perNode((scope) =>
  describePods(scope).filter((each) => each.asked || each.component || isStorageDriver(each.pod) || !isUnwell(each)),
);

/** The node's pods. When the user asks about one workload, the troubles of other workloads are left out. */
export const podsOf = (scope: Scope): NodePod[] => (scope.target.asked ? podsBesideAsked(scope) : allPods(scope));

export const podsInRole = (scope: Scope, role: string): NodePod[] =>
  podsOf(scope).filter(({ component, state }) => component?.role === role && state !== 'finished');

/** Whether the node's pods were all seen, so that a missing one is really missing. */
export const podsAreKnown = perNode(
  ({ evidence, target: { name } }) =>
    name !== undefined && evidence.answers({ type: 'objects', query: podsQuery(name) }),
);

/** What manages a pod. A pasted row has only its name to go by. */
export function ownerOf({ metadata }: Pod, component?: ComponentDef): { kind: string; name: string } {
  const owner = metadata.ownerReferences?.[0];
  if (owner?.kind === 'ReplicaSet') return { kind: 'Deployment', name: owner.name?.replace(/-[a-z0-9]+$/, '') ?? '' };
  if (owner?.kind && owner.name && owner.kind !== 'Node') return { kind: owner.kind, name: owner.name };
  if (component) return { kind: 'DaemonSet', name: metadata.name.replace(/-[a-z0-9]{5}$/, '') };
  return { kind: 'Pod', name: metadata.name };
}

/** A CronJob appends the scheduled time to the name of each of its Jobs. */
export const withoutSchedule = (job: string): string => job.replace(/-\d{8,}$/, '');

/** The same for all pods of one workload. The Jobs of a CronJob count as one. */
export function workloadKey(pod: Pod): string {
  const { kind, name } = ownerOf(pod);
  return `${pod.metadata.namespace ?? ''}/${kind}/${kind === 'Job' ? withoutSchedule(name) : name}`;
}

/** Undefined where a pasted row does not show the pod's selectors. */
export function selectorOf({ evidence }: Scope, pod: Pod): string | undefined {
  const shown = !evidence.isPartial(pod) || pod.spec?.nodeSelector !== undefined;
  return requiredOs(pod.spec) ?? (shown ? 'none' : undefined);
}

export function quoteState({ evidence }: Scope, { pod, container }: NodePod) {
  const { waiting, terminated } = container?.state ?? {};
  const state =
    waiting?.reason ??
    terminated?.reason ??
    (container ? (container.ready ? 'restarting repeatedly' : 'running, but not ready') : pod.status?.phase);
  const restarts = container?.restartCount ? `, restarted ${container.restartCount} times` : '';
  return quote(evidence, pod, `${container?.name ? `${container.name}: ` : ''}${state}${restarts}`);
}
