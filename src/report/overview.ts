import type { Diagnosis } from '../diagnosis/diagnosis';
import { lastSeen } from '../diagnosis/model/events';
import { addressOf, isReady } from '../diagnosis/model/nodes';
import type { Quote } from '../diagnosis/report';
import type { Evidence } from '../evidence/evidence';
import { type Event, type Node, type Pod, statusesOf } from '../kube/objects';
import { count } from '../text/count';
import { blocks, code, codeBlock, section, table } from '../text/markdown';
import { firstOf, lastOf } from '../text/quotes';
import { readyLabel } from './labels';

/** What the receiver of a transcript would otherwise ask for: kubectl's tables, the warnings and the ends of the logs. */
export interface Overview {
  capturedAt?: string;
  nodes: ReturnType<typeof nodeRow>[];
  pods: ReturnType<typeof podRow>[];
  events: ReturnType<typeof eventRow>[];
  logs: Quote[];
  /** How many were read and have no row. */
  leftOut: { nodes: number; pods: number };
}

const MOST_ROWS = 30;
/** So few nodes are all listed, well or not. */
const FEW_NODES = 4;
const MOST_LOGS = 6;
const LOG_LINES = 20;
const LONGEST_LINE = 500;

function nodeRow(node: Node) {
  const { osImage = '', kubeletVersion = '', containerRuntimeVersion = '' } = node.status?.nodeInfo ?? {};
  return {
    name: node.metadata.name,
    status: readyLabel(isReady(node)),
    os: osImage,
    kubelet: kubeletVersion,
    runtime: containerRuntimeVersion,
    address: addressOf(node) ?? '',
    podCidr: node.spec?.podCIDR ?? '',
  };
}

function podRow(pod: Pod) {
  const { namespace = '', name, deletionTimestamp } = pod.metadata;
  const containers = statusesOf(pod);
  const waiting = containers.find(({ state }) => state?.waiting?.reason)?.state?.waiting?.reason;
  return {
    namespace,
    name,
    status: deletionTimestamp ? 'Terminating' : (waiting ?? pod.status?.phase ?? ''),
    restarts: containers.reduce((sum, { restartCount = 0 }) => sum + restartCount, 0),
    node: pod.spec?.nodeName ?? '',
  };
}

export const looksWell = (pod: Pod): boolean =>
  pod.status?.phase === 'Succeeded' ||
  (podRow(pod).status === 'Running' &&
    !pod.status?.conditions?.some(({ type, status }) => type === 'Ready' && status !== 'True') &&
    !pod.status?.containerStatuses?.some(({ ready }) => ready === false));

function eventRow(event: Event) {
  const { kind = '', name = '' } = event.involvedObject ?? {};
  const { reason = '', message = '' } = event;
  return {
    at: lastSeen(event) ?? '',
    object: `${kind.toLowerCase()}/${name}`,
    reason,
    message: lastOf(message, LONGEST_LINE),
  };
}

const tail = ({ source, text }: Quote): Quote => ({
  source,
  text: text
    .trimEnd()
    .split('\n')
    .slice(-LOG_LINES)
    .map((line) => firstOf(line, LONGEST_LINE))
    .join('\n'),
});

/** What is not in its usual state comes first, since a large cluster is cut short. */
const unusualFirst = <Row extends { status: string }>(rows: Row[], usual: string): Row[] =>
  rows.toSorted((a, b) => Number(a.status === usual) - Number(b.status === usual)).slice(0, MOST_ROWS);

export function overviewOf({ report, logs }: Pick<Diagnosis, 'report' | 'logs'>, latest: Evidence): Overview {
  const [allNodes, allPods] = [latest.seen('Node'), latest.seen('Pod')];
  const affected = new Set(report.findings.flatMap(({ nodes }) => nodes));
  const nodes = allNodes.filter(
    (node) => allNodes.length <= FEW_NODES || !isReady(node) || affected.has(node.metadata.name),
  );
  const isCited = (name: string): boolean =>
    report.findings.some(({ evidence }) => evidence.some(({ source }) => source.includes(name)));
  const isTelling = (pod: Pod): boolean => !looksWell(pod) || isCited(pod.metadata.name);
  const pods = allPods.filter(isTelling);
  // A finding with no pod of its own has every log behind it.
  const isOfWellPod = ({ source }: Quote): boolean => {
    const [, namespace, name] = /log of ([^/]+)\/([^/ ]+)/.exec(source) ?? [];
    const pod = name ? latest.get({ kind: 'Pod', namespace, name }).value : undefined;
    return pod !== undefined && !isTelling(pod);
  };
  const behindFindings = report.findings
    .toSorted((a, b) => b.episode - a.episode)
    .flatMap((finding) => logs(finding))
    .filter((log) => !isOfWellPod(log));
  const warnings = latest.seen('Event').filter(({ type }) => type !== 'Normal');
  return {
    capturedAt: report.capturedAt,
    nodes: unusualFirst(nodes.map(nodeRow), 'Ready'),
    pods: unusualFirst(pods.map(podRow), 'Running'),
    events: warnings
      .map(eventRow)
      .sort((a, b) => b.at.localeCompare(a.at))
      .slice(0, MOST_ROWS),
    logs: [...new Map(behindFindings.map((log) => [log.source, log])).values()].slice(0, MOST_LOGS).map(tail),
    leftOut: {
      nodes: allNodes.length - Math.min(nodes.length, MOST_ROWS),
      pods: allPods.length - Math.min(pods.length, MOST_ROWS),
    },
  };
}

function tableOf(heading: string, columns: string[], rows: object[]): string {
  const cells = rows.map((row) => Object.values(row).map(String));
  return section(heading, rows.length > 0 && table(columns, cells));
}

export const overviewMarkdown = ({ capturedAt, nodes, pods, events, logs, leftOut }: Overview): string =>
  section(
    `## What the cluster showed${capturedAt ? ` at ${capturedAt.replace(/\.\d+/, '')}` : ''}`,
    tableOf('### Nodes', ['Name', 'Status', 'OS', 'kubelet', 'Runtime', 'Address', 'Pod range'], nodes),
    tableOf('### Pods that are unwell, or in the evidence', ['Namespace', 'Name', 'Status', 'Restarts', 'Node'], pods),
    leftOut.nodes + leftOut.pods > 0 &&
      `Also read, and not listed: ${count(leftOut.nodes, 'node')} and ${count(leftOut.pods, 'pod')}.`,
    tableOf('### Warning events, newest first', ['Last seen', 'Object', 'Reason', 'Message'], events),
    section('### The ends of the logs', ...logs.map(({ source, text }) => blocks(`${code(source)}:`, codeBlock(text)))),
  );
