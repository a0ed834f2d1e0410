import { isReady } from '../../diagnosis/model/nodes';
import type { Log } from '../../evidence/types';
import type { Flows } from '../../flows/schema';
import { KINDS } from '../../kube/kinds';
import { type ConfigMap, type KubeObject, type Node, type Pod, type Query, statusesOf } from '../../kube/objects';
import { roleIn } from './logs';
import { objectsOf, type Piece } from './piece';

const nameOf = ({ kind, metadata }: KubeObject): string => `${kind}/${metadata.name}`;
const stemOf = (name: string): string => name.replace(/-[a-z0-9]{5}$/, '');

/** A crashing pod shows as Running, Error and CrashLoopBackOff by turns, so only these differences are real. */
function healthOf(pod: Pod): string | undefined {
  const containers = statusesOf(pod);
  if (containers.some(({ state }) => /Image/.test(state?.waiting?.reason ?? ''))) return 'pulling';
  if (containers.some(({ restartCount }) => restartCount)) return 'restarting';
  return containers.length ? pod.status?.phase : undefined;
}

/** The facts about an object that cannot have two values at once. */
function factsOf(object: KubeObject): (string | undefined)[] {
  if (object.kind === 'Pod') return [healthOf(object)];
  if (object.kind === 'ConfigMap')
    return [/podSubnet: (\S+)/.exec((object as ConfigMap).data?.ClusterConfiguration ?? '')?.[1]];
  if (object.kind !== 'Node') return [];
  const { status, spec } = object as Node;
  const { kubeletVersion, containerRuntimeVersion, kernelVersion } = status?.nodeInfo ?? {};
  return [isReady(object as Node)?.toString(), kubeletVersion, containerRuntimeVersion, kernelVersion, spec?.podCIDR];
}

function isInside(scope: Query, object: KubeObject): boolean {
  const node = scope.fields?.['spec.nodeName'];
  if (scope.kind !== object.kind || scope.kind === 'Event' || scope.labels || (scope.fields && !node)) return false;
  return (
    (!scope.namespace || scope.namespace === object.metadata.namespace) &&
    (!node || node === (object as Pod).spec?.nodeName)
  );
}

/** A piece, prepared for comparing. */
export interface Claim {
  piece: Piece;
  objects: Map<string, KubeObject>;
}

export const claimOf = (piece: Piece): Claim => ({
  piece,
  objects: new Map(objectsOf(piece).map((object) => [nameOf(object), object])),
});

/** Whether `claim` lists in full a place where `other` has an object that it lacks. */
function omits({ piece, objects }: Claim, other: Claim): boolean {
  if (!piece.scopes?.length) return false;
  return [...other.objects].some(
    ([name, object]) => !objects.has(name) && piece.scopes?.some((scope) => isInside(scope, object)),
  );
}

/** Two tables without their commands: one has a node, or a pod of some workload, in place of the other's. */
function replaces(newer: Claim, older: Claim): boolean {
  const kind = newer.piece.tableOf;
  if (!kind || kind !== older.piece.tableOf) return false;
  const only = (a: Claim, b: Claim): string[] => [...a.objects.keys()].filter((name) => !b.objects.has(name));
  const [added, gone] = [only(newer, older), only(older, newer)];
  if (!KINDS[kind].namespaced) return kind === 'Node' && added.length > 0 && gone.length > 0;
  const stems = new Set(gone.map(stemOf));
  return added.some((name) => stems.has(stemOf(name)));
}

function factsDiffer(newer: Claim, older: Claim): boolean {
  const [few, many] = newer.objects.size < older.objects.size ? [newer, older] : [older, newer];
  return [...few.objects].some(([name, object]) => {
    const other = many.objects.get(name);
    const namespaces = [object.metadata.namespace, other?.metadata.namespace];
    if (!other || (namespaces.every(Boolean) && namespaces[0] !== namespaces[1])) return false;
    const facts = factsOf(other);
    return factsOf(object).some((fact, at) => fact !== undefined && facts[at] !== undefined && fact !== facts[at]);
  });
}

function isSameWriter(a: Log, b: Log, flows: Flows): boolean {
  if (Boolean(a.previous) !== Boolean(b.previous)) return false;
  if (a.pod && b.pod) return a.pod === b.pod && a.container === b.container;
  return (a.component ?? roleIn(a.pod ?? '', flows)) === (b.component ?? roleIn(b.pod ?? '', flows));
}

/** A pod whose image cannot be pulled writes no log. */
function cannotHaveWritten(log: Log, { objects }: Claim, flows: Flows): boolean {
  if (log.previous || log.container) return false;
  return [...objects.values()].some(
    (object) =>
      object.kind === 'Pod' &&
      healthOf(object) === 'pulling' &&
      isSameWriter(log, { text: '', pod: object.metadata.name }, flows),
  );
}

/** Whether two pieces cannot both describe one state of a cluster. */
export function conflicts(newer: Claim, older: Claim, flows: Flows): boolean {
  const [a, b] = [newer.piece, older.piece];
  if (a.type === 'log' && b.type === 'log') {
    const [first, second] = [a.logs?.[0], b.logs?.[0]];
    return Boolean(first && second && isSameWriter(first, second, flows) && !second.text.includes(first.text));
  }
  if (a.type === 'log') return Boolean(a.logs?.[0] && cannotHaveWritten(a.logs[0], older, flows));
  if (a.serverVersion && b.serverVersion) return a.serverVersion !== b.serverVersion;
  return factsDiffer(newer, older) || omits(newer, older) || omits(older, newer) || replaces(newer, older);
}
