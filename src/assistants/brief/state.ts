import { subjectOf, timeOf } from '../../diagnosis/model/events';
import type { Evidence } from '../../evidence/evidence';
import type { HostReport } from '../../evidence/host';
import { groupBy } from '../../group-by';
import { type Node, type Pod, statusesOf } from '../../kube/objects';
import { looksWell } from '../../report/overview';
import { withoutEscapes } from '../../text/quotes';

/* What kubectl and the host would show an expert, a line for each thing. */

type Status = ReturnType<typeof statusesOf>[number];

const words = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');

/** Things that are in the same state share a line, which names the first. */
function onceEach<T>(things: T[], nameOf: (thing: T) => string, stateOf: (thing: T) => string): string[] {
  const wording = (thing: T): string =>
    stateOf(thing).replace(/[\w-]+/g, (word) => (/^(?!0x)\D*\d/.test(word) ? '' : word));
  return groupBy(things, wording).map(([first, ...others]) =>
    words(nameOf(first), others.length > 0 && `(and ${others.length} like it)`, stateOf(first)),
  );
}

function containerState({ state, lastState, ready }: Status): string {
  const ended = state?.terminated ?? lastState?.terminated;
  return words(
    state?.waiting?.reason ?? (state?.running && !ready && 'not ready'),
    ended && `last exit ${words(String(ended.exitCode), ended.reason, ended.message)}`,
    !/^back-off/.test(state?.waiting?.message ?? '') && state?.waiting?.message,
  );
}

function podState(pod: Pod): string {
  const { metadata, spec, status } = pod;
  const unmet = (wanted: string) =>
    status?.conditions?.find(({ type, status }) => type === wanted && status === 'False');
  return words(
    metadata.deletionTimestamp ? 'Terminating' : status?.phase,
    status?.reason,
    status?.message,
    unmet('PodScheduled')?.message,
    words(...statusesOf(pod).map(containerState)) || (status?.phase === 'Running' && unmet('Ready') && 'not ready'),
    spec?.nodeName && `on ${spec.nodeName}`,
    ...(spec?.containers ?? []).map(({ image }) => image && `image ${image}`),
  );
}

function podLines(pods: Pod[]): string[] {
  const nameOf = ({ metadata }: Pod): string => `pod ${[metadata.namespace, metadata.name].filter(Boolean).join('/')}`;
  return onceEach(pods, nameOf, podState);
}

function nodeState({ spec, status }: Node): string {
  const unusual = (status?.conditions ?? []).filter(({ type, status }) => (type === 'Ready') !== (status === 'True'));
  return words(
    ...unusual.map(({ type, status, reason, message }) => words(`${type}=${status}`, reason, message)),
    ...(spec?.taints ?? []).map(({ key, effect }) => `taint ${key}:${effect}`),
  );
}

/** The nodes and pods that are not well, and the warning events from the newest. */
export function troubleIn(episodes: Evidence[]): string[] {
  const latestFirst = episodes.toReversed();
  const nodes = latestFirst.flatMap((evidence) => evidence.seen('Node')).filter(nodeState);
  const pods = latestFirst.flatMap((evidence) => evidence.seen('Pod')).filter((pod) => !looksWell(pod));
  const events = latestFirst.flatMap((evidence) => evidence.seen('Event').sort((a, b) => timeOf(b) - timeOf(a)));
  const kinds = [
    onceEach(
      events.filter(({ type }) => type !== 'Normal'),
      (event) =>
        words(
          'event',
          event.involvedObject?.name && `of ${subjectOf(event)}`,
          (event.count ?? 1) > 1 && `x${event.count}`,
        ),
      ({ reason, source, message = '' }) =>
        words(reason, source?.component && `from ${source.component}:`, withoutEscapes(message)),
    ),
    podLines(pods),
    onceEach(nodes, ({ metadata }) => `node ${metadata.name}`, nodeState),
  ];
  // Each kind takes its turn, so that many of one do not crowd out the others.
  return kinds
    .flatMap((lines) => lines.map((line, turn) => ({ line, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ line }) => line);
}

/** The sections of a host report that hold no command line, setting or log. */
const HOST_SECTIONS = ['system', 'features', 'disks', 'memory', 'adapters', 'uncleanStarts'] as const;

const hostLines = (host: HostReport): string[] =>
  [
    host.services && `services: ${host.services.map(({ name, state }) => `${name} ${state}`).join(', ')}`,
    host.hns?.networks && `HNS networks: ${JSON.stringify(host.hns.networks)}`,
    ...HOST_SECTIONS.map((name) => host[name] && `${name}: ${JSON.stringify(host[name])}`),
  ].flatMap((line) => (line ? `${host.hostname} ${line}` : []));

/** What the hosts reported, and the pods that are well. Their images give the versions of the network's parts. */
export const backgroundIn = (latest: Evidence): string[] => [
  ...latest.hosts.flatMap(hostLines),
  ...podLines(latest.seen('Pod').filter(looksWell)),
];
