import { statusesOf } from '../../kube/objects';
import { contains, parseCidr } from '../../net/cidr';
import type { Check, CheckContext, Observation } from '../check';
import { cniOf } from '../model/cluster';
import { logsOf, nameOf } from '../model/logs';
import { isOnHostNetwork } from '../model/pod-addresses';
import { rangesIn, subnetOf } from '../model/pod-network';
import { type NodePod, podsInRole, podsOf } from '../model/pods';
import { cite, quote } from '../model/quotes';
import { minutesBetween, minutesSince, STARTUP_MINUTES } from '../model/time';
import type { Quote } from '../report';
import { type HostCheck, hostQuotes, podNetworksOf } from './host/support';

const LOOKUP_FAILED = 'Failed to look up HNS endpoint for workload';
/** felix also fails to find an endpoint for a moment while a pod starts. */
const FEWEST_RETRIES = 5;

/** Pods on the pod network that had been running for a while by then, and so must have an endpoint. */
function settledPods(context: CheckContext, minutesAgo = 0): NodePod[] {
  const isSettled = (time: string | undefined): boolean =>
    (minutesSince(context.evidence, time) ?? 0) > minutesAgo + STARTUP_MINUTES;
  return podsOf(context).filter(({ pod, state }) => {
    const hasRun = statusesOf(pod).some((status) => isSettled(status.state?.running?.startedAt));
    return !isOnHostNetwork(pod.spec) && hasRun && pod.status?.podIP && (state === 'well' || state === 'unready');
  });
}

const lost = (context: CheckContext, { pod }: NodePod, proof: Quote[]): Observation => ({
  cause: 'hns-endpoints-lost',
  confidence: 'likely',
  pod,
  evidence: [quote(context.evidence, pod, `Running with podIP ${pod.status?.podIP}`), ...proof],
});

/** felix names a pod each time that it looks for its endpoint, so its last words on a pod are the present state. */
export const endpointsInFelix: Check = (context) => {
  const logs = podsInRole(context, 'cni')
    .flatMap((agent) => logsOf(context, agent))
    .filter(({ previous, text }) => !previous && text.includes(LOOKUP_FAILED))
    .map((log) => ({ log, lines: log.text.split('\n') }));
  return (logs.length > 0 ? settledPods(context) : []).flatMap((nodePod) => {
    const { namespace, name } = nodePod.pod.metadata;
    const id = `"${namespace}/${name}"`;
    return logs.flatMap(({ log, lines }) => {
      const latest = lines.filter((line) => line.includes(id)).slice(-FEWEST_RETRIES);
      const last = latest[FEWEST_RETRIES - 1];
      if (!last || !latest.every((line) => line.includes(LOOKUP_FAILED))) return [];
      return lost(context, nodePod, [{ source: cite(nameOf(log), log.origin, lines.lastIndexOf(last)), text: last }]);
    });
  });
};

export const endpointsOnHost: HostCheck = (host, context) => {
  const age = minutesSince(context.evidence, host.collectedAt);
  const networks = podNetworksOf(host, context);
  // Without a pod network, hns-network-missing says more.
  if (!host.hns || !networks?.length || age === undefined) return [];
  // A pod may have ended between the reading of the cluster and a later report.
  if ((minutesBetween(context.evidence.capturedAt, host.collectedAt) ?? 0) > STARTUP_MINUTES) return [];
  const local = new Set(host.hns.endpoints.filter(({ remote }) => !remote).map(({ ip }) => ip));
  return settledPods(context, age)
    .filter(({ pod }) => parseCidr(pod.status?.podIP) && !local.has(pod.status?.podIP))
    .map((nodePod) => lost(context, nodePod, hostQuotes(host, `HNS has no endpoint for ${nodePod.pod.status?.podIP}`)));
};

/** A node that is deleted and joined again gets a new subnet, but HNS keeps the network that was made for the old one. */
export const subnetOnHost: HostCheck = (host, context) => {
  const { evidence, target } = context;
  const subnet = subnetOf(target.node);
  if (!target.node || !subnet || !cniOf(context)?.component.needsPodCidr) return [];
  const networks = podNetworksOf(host, context)?.filter(({ subnets }) => parseCidr(subnets.join())) ?? [];
  const fits = (subnets: string[]): boolean => rangesIn(...subnets).some((each) => contains(each, subnet));
  const [stale] = networks;
  if (!stale || networks.some(({ subnets }) => fits(subnets))) return [];
  const quotes = [
    ...hostQuotes(host, `HNS network ${stale.name}: ${stale.subnets.join(', ')}`),
    quote(evidence, target.node, `spec.podCIDR: ${target.node.spec?.podCIDR}`),
  ];
  return [{ cause: 'hns-subnet-stale', evidence: quotes, values: { network: stale.name } }];
};
