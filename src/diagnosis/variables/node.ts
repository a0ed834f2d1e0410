import type { Value } from '../../flows/condition';
import { statusesOf } from '../../kube/objects';
import { formatDestination } from '../../net/destination';
import { VPC_ADDRESSES } from '../model/eks';
import type { Scope } from '../model/memo';
import {
  addressOf,
  buildOf,
  hasTaint,
  isOff,
  isReady,
  isSilent,
  isVirtual,
  lacksCniConfig,
  nodeInfo,
  probeOf,
  readyCondition,
  UNINITIALIZED_TAINT,
} from '../model/nodes';
import { partialHostsOf } from '../model/partial-hosts';
import { podsAreKnown, podsInRole } from '../model/pods';
import { isWithin, STARTUP_MINUTES } from '../model/time';
import { isBelow, versionIn } from '../model/versions';

const release = (scope: Scope) => scope.flows.facts.windows.builds[buildOf(scope)?.value.build ?? ''];

const runsPod = (role: string) => (scope: Scope) =>
  podsInRole(scope, role).length > 0 || (podsAreKnown(scope) ? false : undefined);

export const nodeVariables: Record<string, (scope: Scope) => Value> = {
  'node.name': ({ target }) => target.name,
  'node.ip': ({ target }) => addressOf(target.node),
  'node.registered': ({ target }) => target.node !== undefined,
  'node.inCloud': (scope) => {
    const { node } = scope.target;
    return (
      Boolean(node?.spec?.providerID) || hasTaint(node, UNINITIALIZED_TAINT) || podsInRole(scope, 'cloud').length > 0
    );
  },
  'node.known': (scope) => Boolean(scope.target.node ?? scope.target.host ?? partialHostsOf(scope)[0]),
  'node.justJoined': ({ target, evidence }) =>
    isWithin(evidence, target.node?.metadata.creationTimestamp, STARTUP_MINUTES),
  'node.ready': ({ target }) => isReady(target.node),
  'node.silent': ({ target }) => isSilent(target.node),
  'node.off': ({ target }) => isOff(target.node),
  'node.virtual': ({ target }) => isVirtual(target.node),
  'node.lacksCniConfig': ({ target }) => lacksCniConfig(target.node),
  'node.otherReason': ({ target: { node } }) => Boolean(readyCondition(node)?.message) && !lacksCniConfig(node),
  'node.podCidr': ({ target: { node }, evidence }) =>
    node?.spec?.podCIDR ?? (node && !evidence.isPartial(node) ? '' : undefined),
  'node.kubelet': (scope) => nodeInfo(scope, 'kubeletVersion')?.value,
  'node.runtime': (scope) => nodeInfo(scope, 'containerRuntimeVersion')?.value.replace('://', ' '),
  'node.bindsVolumes': (scope) => {
    const version = versionIn(nodeInfo(scope, 'containerRuntimeVersion')?.value);
    return version && !isBelow(version, scope.flows.facts.containerd.bindMounts);
  },
  'node.build': (scope) => nodeInfo(scope, 'kernelVersion')?.value,
  'node.windows': (scope) => release(scope)?.name,
  'node.windowsTag': (scope) => release(scope)?.tags[0],
  'node.cniPod': runsPod('cni'),
  'node.cniJustStarted': (scope) => {
    const starts = podsInRole(scope, 'cni').flatMap(({ pod }) =>
      statusesOf(pod).map(({ state }) => state?.running?.startedAt),
    );
    return starts.some((time) => isWithin(scope.evidence, time, STARTUP_MINUTES));
  },
  'node.proxyJustStarted': (scope) =>
    podsInRole(scope, 'kube-proxy').some(({ pod }) => isWithin(scope.evidence, pod.status?.startTime, STARTUP_MINUTES)),
  'node.cniPodName': (scope) => podsInRole(scope, 'cni')[0]?.pod.metadata.name,
  'node.cniPodNamespace': (scope) => podsInRole(scope, 'cni')[0]?.pod.metadata.namespace,
  'node.cloudPod': runsPod('cloud'),
  'node.proxyPod': runsPod('kube-proxy'),
  'node.vpcAddresses': ({ target: { node } }) =>
    node?.status?.allocatable && Number(node.status.allocatable[VPC_ADDRESSES] ?? 0) > 0,
  'node.hostSeen': (scope) => Boolean(scope.target.host ?? partialHostsOf(scope)[0]),
  'node.hostReport': ({ target }) => target.host !== undefined,
  'trace.to': ({ target: { trace } }) => (trace ? formatDestination(trace.destination) : false),
  'node.probed': (scope) => probeOf(scope) !== undefined,
};
