import { describeObject, type Event, type Node, statusesOf } from '../../kube/objects';
import { stampsIn } from '../../logs/stamps';
import { count } from '../../text/count';
import { shorten } from '../../text/quotes';
import { MINUTE, timestamp } from '../../time';
import { eventsOf, firstSeen, lastSeen } from '../model/events';
import type { Scope } from '../model/memo';
import { isReady, readyCondition } from '../model/nodes';
import { isUnwell, type NodePod, podsOf } from '../model/pods';
import { STARTUP_MINUTES } from '../model/time';
import type { NodeDiagnosis } from '../node-diagnosis';
import type { NodeFinding } from '../node-findings';
import type { Quote } from '../report';
import { type Happening, happened, timeIn } from './happening';

const LONGEST_MESSAGE = 120;
/** An event and the condition that it reports are written this close together. */
const SAME_MOMENT = 2 * MINUTE;

/** What the kubelet and the node controller record about a node, by the event's reason. */
const NODE_EVENTS: Record<string, Pick<Happening, 'text' | 'change'>> = {
  Rebooted: { text: 'Windows restarted', change: 'restart' },
  NodeReady: { text: 'The node became Ready' },
  NodeNotReady: { text: 'The node became NotReady' },
  NodeNotSchedulable: { text: 'The node was cordoned' },
  NodeSchedulable: { text: 'The node was uncordoned' },
};
const READINESS: Record<string, string> = {
  True: 'The node became Ready',
  False: 'The node became NotReady',
  Unknown: 'The kubelet stopped reporting',
};

const brief = (text = ''): string => shorten(text.replace(/\s+/g, ' ').trim(), LONGEST_MESSAGE);

const firstWarning = (event: Event, about = ''): Happening[] =>
  happened(firstSeen(event), { text: `First ${event.reason}${about}: ${brief(event.message)}`, source: 'event' });

function fromNodeEvent(event: Event, node: Node): Happening[] {
  const { reason = '', message = '' } = event;
  const at = lastSeen(event);
  if (reason === 'Starting' && /kubelet/i.test(message))
    return happened(at, { text: 'The kubelet started', source: 'event' });
  const known = Object.hasOwn(NODE_EVENTS, reason) ? NODE_EVENTS[reason] : undefined;
  if (!known) return event.type === 'Warning' ? firstWarning(event) : [];
  const apart = Math.abs(Date.parse(at ?? '') - Date.parse(readyCondition(node)?.lastTransitionTime ?? ''));
  const repeatsCondition = reason === (isReady(node) ? 'NodeReady' : 'NodeNotReady') && apart < SAME_MOMENT;
  return repeatsCondition ? [] : happened(at, { ...known, source: 'event' });
}

function fromNode(scope: Scope, node: Node): Happening[] {
  const source = describeObject(node);
  const conditions = (node.status?.conditions ?? []).flatMap(({ type, status = '', lastTransitionTime }) => {
    const text = type === 'Ready' ? READINESS[status] : status === 'True' && `The node began to report ${type}`;
    return text ? happened(lastTransitionTime, { text, source }) : [];
  });
  return [
    ...happened(node.metadata.creationTimestamp, { text: 'The node joined the cluster', source }),
    ...eventsOf(scope, node).flatMap((event) => fromNodeEvent(event, node)),
    ...conditions,
  ];
}

const warningsOf = (scope: Scope, { pod }: NodePod): Event[] =>
  eventsOf(scope, pod).filter(({ type }) => type === 'Warning');

/** A system pod that came with the node is not news, and neither is a workload's. */
function fromPod(scope: Scope, nodePod: NodePod): Happening[] {
  const { pod, component } = nodePod;
  const { name, creationTimestamp } = pod.metadata;
  const source = describeObject(pod);
  const joined = timeIn(scope.target.node?.metadata.creationTimestamp) ?? 0;
  const isNews = !component || (timeIn(creationTimestamp) ?? 0) > joined + STARTUP_MINUTES * MINUTE;
  const exits = statusesOf(pod).flatMap(({ name: container, state, lastState, restartCount }) => {
    const { exitCode, finishedAt } = state?.terminated ?? lastState?.terminated ?? {};
    const times = restartCount ? ` (${count(restartCount, 'restart')})` : '';
    const text = `${container} in ${name} last exited, with code ${exitCode}${times}`;
    return exitCode ? happened(finishedAt, { text, source }) : [];
  });
  const [earliest] = warningsOf(scope, nodePod)
    .flatMap((event) => firstWarning(event, ` for ${name}`))
    .sort((a, b) => a.time - b.time);
  return [
    ...(isNews ? happened(creationTimestamp, { text: `The pod ${name} was created`, source }) : []),
    ...(earliest ? [earliest] : []),
    ...exits,
  ];
}

/** A line without a year or a time zone cannot be put in order with the cluster's times. */
function loggedAt({ text }: Quote): string | undefined {
  const [stamp] = stampsIn([text.slice(0, 200)]);
  return stamp?.hasYear && stamp.hasZone ? timestamp(stamp.at) : undefined;
}

const fromLog = (quote: Quote, what: string): Happening[] =>
  happened(loggedAt(quote), { text: `${what}: ${brief(quote.text)}`, source: quote.source });

export const faultsOf = ({ findings }: NodeDiagnosis): NodeFinding[] =>
  findings.filter(({ role, unplaced }) => role !== 'warning' && !unplaced);

/** What the cluster recorded about a node, its system pods and the pods that fail on it. */
export function nodeHappenings(result: NodeDiagnosis): Happening[] {
  const { context } = result;
  const { node } = context.target;
  const faults = faultsOf(result);
  const blamed = new Set(faults.flatMap(({ pods }) => pods.map(({ pod }) => pod.metadata.name)));
  const pods = podsOf(context).filter(({ component, pod }) => component || blamed.has(pod.metadata.name));
  return [
    ...(node ? fromNode(context, node) : []),
    ...pods.flatMap((pod) => fromPod(context, pod)),
    ...faults.flatMap(({ evidence }) => evidence.slice(0, 1).flatMap((quote) => fromLog(quote, 'Logged'))),
    ...result.past.flatMap(({ evidence }) => fromLog(evidence, 'Logged an error that is over')),
  ];
}

/** The earliest sign that a pod fails. A pod that crashes may be Ready in between, so its events reach further back. */
function podOnsets(scope: Scope, nodePod: NodePod): (string | undefined)[] {
  if (!isUnwell(nodePod)) return [];
  const unready = nodePod.pod.status?.conditions?.find(({ type, status }) => type === 'Ready' && status === 'False');
  return [unready?.lastTransitionTime, ...warningsOf(scope, nodePod).map(firstSeen)];
}

/** Since when the evidence shows a finding. A node that is not Ready dates only the findings that may account for that. */
export function onsetOf({ context, pods, evidence, cause }: NodeFinding, all: NodeFinding[]): number | undefined {
  const { node } = context.target;
  const explains = (finding: NodeFinding): boolean => finding.cause === cause || finding.causedBy.some(explains);
  const stopsNode = isReady(node) === false && all.some((each) => each.step === 'kubelet' && explains(each));
  const times = [
    ...(stopsNode ? [readyCondition(node)?.lastTransitionTime] : []),
    ...pods.flatMap((pod) => podOnsets(context, pod)),
    ...evidence.map(loggedAt),
  ].flatMap((at) => timeIn(at) ?? []);
  return times.length > 0 ? Math.min(...times) : undefined;
}
