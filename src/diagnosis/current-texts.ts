import type { Log, Origin } from '../evidence/types';
import { indexBy } from '../group-by';
import { describeObject, type Event, type KubeObject, statusesOf } from '../kube/objects';
import { lineBreaksIn } from '../text/count';
import type { Observation } from './check';
import { withoutMentions } from './model/account';
import { recognise } from './model/components';
import { distributionOf } from './model/distribution';
import { eventsOf, firstSeen, lastSeen, strayEvents } from './model/events';
import { failedLogReads, logsOf, nameOf, podlessLogs } from './model/logs';
import { perCluster, perNode, type Scope } from './model/memo';
import { isReady } from './model/nodes';
import { writerOf } from './model/partial-hosts';
import { placeText } from './model/place-text';
import { isUnwell, logMatters, type NodePod, podsOf, stateOf } from './model/pods';
import { minutesSince, RETRY_MINUTES } from './model/time';
import { currentWarnings } from './model/warnings';
import { idleAgents } from './model/windows-agents';
import { workloadTexts } from './workload-texts';

/** Text that signatures run on. Only what still describes the present is included. */
export interface CurrentText {
  kind: 'log' | 'event' | 'status' | 'text';
  text: string;
  name?: string;
  origin?: Origin;
  pod?: NodePod;
  component?: string;
  guessed?: Observation['guessed'];
  /** For a log that was filtered or cut. */
  incomplete?: boolean;
  /** For an event: how long it has been recurring. */
  minutes?: number;
  addedAt?: string;
}

const GIST_LENGTH = 160;
const KUBELET_START = 'Kubelet version';

function fromObject({ evidence }: Scope, object: KubeObject, text: string): CurrentText {
  return { kind: 'status', text, name: describeObject(object), origin: evidence.originOf(object) };
}

/** The end of a message, without ids. An error's cause comes last, after the wrapping that varies from one retry to the next. */
const gistOf = ({ message = '' }: Event): string => message.replace(/\b[0-9a-f-]{12,}\b/gi, '').slice(-GIST_LENGTH);

/** Each retry has a new sandbox id and so its own event; together they show how long the failure has lasted. */
function fromEvents({ evidence }: Scope, events: Event[], all = events): CurrentText[] {
  const distinct = new Map(events.toReversed().map((event) => [gistOf(event), event]));
  const withGist = indexBy(all, gistOf);
  return [...distinct].reverse().map(([gist, event]) => {
    const ages = withGist(gist).flatMap((other) => minutesSince(evidence, firstSeen(other)) ?? []);
    const { kind, namespace, name } = event.involvedObject ?? {};
    return {
      kind: 'event',
      text: [event.reason, event.message].filter(Boolean).join(': '),
      name: name ? `event of ${kind?.toLowerCase()} ${[namespace, name].filter(Boolean).join('/')}` : 'event',
      origin: evidence.originOf(event),
      minutes: ages.length > 0 ? Math.max(...ages) : undefined,
    };
  });
}

const fromLog = (log: Log, kind: CurrentText['kind']): CurrentText => ({
  kind,
  text: log.text,
  name: nameOf(log),
  origin: log.origin,
  component: log.component,
  incomplete: log.incomplete,
  addedAt: log.addedAt,
});

function podTexts(scope: Scope, nodePod: NodePod): CurrentText[] {
  const { pod, state } = nodePod;
  if (state === 'finished' || state === 'terminating' || (state === 'unknown' && !scope.evidence.isPartial(pod)))
    return [];
  const logs = logMatters(nodePod) ? logsOf(scope, nodePod).map((log) => fromLog(log, 'log')) : [];
  if (state === 'well') return logs.map((current) => ({ ...current, pod: nodePod }));
  const messages = statusesOf(pod)
    .flatMap(({ state, lastState }) => [state?.waiting ?? state?.terminated, state?.waiting && lastState?.terminated])
    .flatMap((status) => (status?.message ? [fromObject(scope, pod, `${status.reason}: ${status.message}`)] : []));
  const events = fromEvents(scope, currentWarnings(scope, nodePod), eventsOf(scope, pod));
  return [...logs, ...events, ...messages].map((current) => ({ ...current, pod: nodePod }));
}

/** What the kubelet logged before its last start has been overcome. */
function sinceLastStart(current: CurrentText): CurrentText {
  const from = current.text.lastIndexOf('\n', current.text.lastIndexOf(KUBELET_START)) + 1;
  const { origin } = current;
  const line = origin?.line && origin.line + lineBreaksIn(current.text, from);
  return { ...current, text: current.text.slice(from), origin: origin && { ...origin, line } };
}

/** An old event of a node has been overcome. Pasted text gets the benefit of the doubt, unless it shows the node Ready. */
function stillCounts({ evidence, target }: Scope, event: Event): boolean {
  const minutes = minutesSince(evidence, lastSeen(event));
  if (minutes === undefined) return evidence.isPartial(event);
  return minutes < RETRY_MINUTES || (evidence.isPartial(event) && !isReady(target.node));
}

/** Until kubeadm has written its files, the kubelet's log only says that they are missing. */
const awaitsJoin = (scope: Scope): boolean =>
  !scope.target.node &&
  scope.target.host?.kubelet?.joinFiles.length === 0 &&
  distributionOf(scope)?.joinByHand !== false;

function nodeTexts(scope: Scope): CurrentText[] {
  const { node, name, host } = scope.target;
  const kubeletLogs = podlessLogs(scope).filter((log) => log.node && log.node === name);
  const logs = [
    ...kubeletLogs.map((log) => fromLog(log, 'text')),
    ...(host?.kubeletLog && !awaitsJoin(scope)
      ? [{ kind: 'text' as const, text: host.kubeletLog, name: `kubelet log of ${host.hostname}` }]
      : []),
  ];
  const current = isReady(node) ? [] : logs.map(sinceLastStart);
  if (!node) return current;
  const conditions = (node.status?.conditions ?? [])
    .filter(({ type, status }) => (type === 'Ready' ? status !== 'True' : status === 'True'))
    .map(({ type, status, reason, message }) =>
      fromObject(scope, node, `${type}=${status} ${reason ?? ''}: ${message ?? ''}`),
    );
  const warnings = eventsOf(scope, node).filter((event) => event.type !== 'Normal' && stillCounts(scope, event));
  const failedRead = failedLogReads(scope)
    .slice(0, 1)
    .map(({ ref, reason }): CurrentText => ({ kind: 'status', text: reason, name: `reading the log of ${ref.pod}` }));
  return [...conditions, ...fromEvents(scope, warnings), ...failedRead, ...current];
}

function agentTexts(scope: Scope): CurrentText[] {
  const refusals = idleAgents(scope).flatMap(({ daemonSet, component }) =>
    fromEvents(
      scope,
      eventsOf(scope, daemonSet).filter(({ type }) => type !== 'Normal'),
    )
      .slice(0, 1)
      .map((current) => ({ ...current, component: component.role })),
  );
  const degraded = scope.evidence
    .seen('TigeraStatus')
    .flatMap((object) =>
      (object.status?.conditions ?? [])
        .filter(({ type, status }) => type === 'Degraded' && status === 'True')
        .map(({ message }) => fromObject(scope, object, `Degraded: ${message}`)),
    );
  return [...refusals, ...degraded];
}

/** What pasted text says about pods that it does not place on any node. */
const unplacedPods = perCluster((scope) => {
  const { evidence } = scope;
  const pods = new Map(evidence.seen('Pod').map((pod) => [pod.metadata.name, pod]));
  const known = (node?: string): boolean => Boolean(node && evidence.get({ kind: 'Node', name: node }).value);
  const unplaced = [...pods.values()].filter((pod) => evidence.isPartial(pod) && !known(pod.spec?.nodeName));
  return {
    orphanLogs: evidence.logs.filter((log) => log.pod && !pods.has(log.pod)),
    pods: unplaced
      .map((pod): NodePod => ({ pod, ...stateOf(scope, pod) }))
      .filter((pod) => isUnwell(pod) || pod.state === 'unknown'),
  };
});

function looseTexts(scope: Scope, claimed: CurrentText[]): CurrentText[] {
  const { flows } = scope;
  const placed = new Set(podsOf(scope).map(({ pod }) => pod));
  const roleOf = (name: string | undefined) => (name ? recognise(flows, { name })?.role : undefined);
  const { orphanLogs, pods } = unplacedPods(scope);
  const logs = [...podlessLogs(scope).filter((log) => !log.node), ...orphanLogs]
    .filter((log) => !claimed.some(({ text, origin }) => text === log.text && origin === log.origin))
    .filter((log) => !scope.target.name || [undefined, scope.target.name].includes(writerOf(scope, log)))
    .map((log) => ({
      ...fromLog(log, 'text'),
      guessed: writerOf(scope, log) ? ('this-node' as const) : undefined,
      text: log.pod ? log.text : withoutMentions(log),
      component: log.component ?? roleOf(log.pod),
    }));
  const others = pods
    .filter(({ pod }) => !placed.has(pod))
    .flatMap((pod) => podTexts(scope, { ...pod, component: recognise(flows, pod.pod.metadata, pod.pod.spec) }));
  const strays = fromEvents(scope, strayEvents(scope)).map((current) => ({ ...current, kind: 'text' as const }));
  return [...logs, ...others, ...strays].flatMap((current) => {
    const guessed = current.guessed ?? placeText(scope, current.text);
    return guessed ? [{ ...current, guessed }] : [];
  });
}

export const currentTextsOf = perNode((scope): CurrentText[] => {
  const ofPods = podsOf(scope).flatMap((nodePod) => podTexts(scope, nodePod));
  return [...ofPods, ...nodeTexts(scope), ...agentTexts(scope), ...workloadTexts(scope), ...looseTexts(scope, ofPods)];
});
