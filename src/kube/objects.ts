import type * as k8s from '@kubernetes/client-node';

/**
 * An API type as it is on the wire or in a paste: times are strings, and any field may be missing.
 * The client library's own types describe objects after its serializer, which we skip.
 */
export type Raw<T> = T extends Date
  ? string
  : T extends (infer Item)[]
    ? Raw<Item>[]
    : T extends object
      ? { [K in keyof T]?: Raw<T[K]> }
      : T;

export interface KubeObject {
  apiVersion?: string;
  kind: string;
  metadata: Raw<k8s.V1ObjectMeta> & { name: string };
}

type Of<T> = Omit<Raw<T>, 'kind' | 'metadata'> & KubeObject;

export type Node = Of<k8s.V1Node>;
export type Pod = Of<k8s.V1Pod>;
export type PodSpec = Raw<k8s.V1PodSpec>;
export type Container = Raw<k8s.V1Container>;
export type ContainerStatus = Raw<k8s.V1ContainerStatus>;
export type DaemonSet = Of<k8s.V1DaemonSet>;
export type ConfigMap = Of<k8s.V1ConfigMap>;
export type Event = Of<k8s.CoreV1Event>;

export interface CalicoPool {
  name?: string;
  cidr?: string;
  encapsulation?: string;
}

export interface Installation extends KubeObject {
  spec?: {
    serviceCIDRs?: string[];
    cni?: { type?: string; ipam?: { type?: string } };
    calicoNetwork?: { bgp?: string; windowsDataplane?: string; ipPools?: CalicoPool[] };
  };
  status?: { calicoVersion?: string };
}

type WithSpec<Spec> = KubeObject & { spec?: Spec };

/** The shape of each kind that the wizard reads or writes. */
export interface KindMap {
  AdminNetworkPolicy: KubeObject;
  AntreaClusterPolicy: KubeObject;
  AntreaPolicy: KubeObject;
  APIServer: KubeObject;
  BGPConfiguration: WithSpec<{
    serviceClusterIPs?: unknown[];
    serviceExternalIPs?: unknown[];
    serviceLoadBalancerIPs?: unknown[];
  }>;
  BGPPeer: WithSpec<{ peerIP?: string }>;
  CalicoGlobalPolicy: KubeObject;
  CalicoPolicy: KubeObject;
  CertificateSigningRequest: Of<k8s.V1CertificateSigningRequest>;
  ClusterNetworkPolicy: KubeObject;
  ClusterRole: Of<k8s.V1ClusterRole>;
  ClusterRoleBinding: Of<k8s.V1ClusterRoleBinding>;
  ConfigMap: ConfigMap;
  ControllerRevision: Of<k8s.V1ControllerRevision>;
  CronJob: Of<k8s.V1CronJob>;
  DaemonSet: DaemonSet;
  Deployment: Of<k8s.V1Deployment>;
  EndpointSlice: Of<k8s.V1EndpointSlice>;
  Event: Event;
  Installation: Installation;
  IPAMBlock: WithSpec<{ cidr?: string; affinity?: string; attributes?: { secondary?: { node?: string } }[] }>;
  IPAMConfig: WithSpec<{ strictAffinity?: boolean }>;
  IPPool: WithSpec<{ cidr?: string; ipipMode?: string; vxlanMode?: string; disabled?: boolean }>;
  Job: Of<k8s.V1Job>;
  Lease: Of<k8s.V1Lease>;
  Namespace: Of<k8s.V1Namespace>;
  NetworkPolicy: Of<k8s.V1NetworkPolicy>;
  Node: Node;
  PersistentVolumeClaim: Of<k8s.V1PersistentVolumeClaim>;
  Pod: Pod;
  ReplicaSet: Of<k8s.V1ReplicaSet>;
  RoleBinding: Of<k8s.V1RoleBinding>;
  Secret: Of<k8s.V1Secret>;
  Service: Of<k8s.V1Service>;
  ServiceAccount: Of<k8s.V1ServiceAccount>;
  ServiceCIDR: WithSpec<{ cidrs?: string[] }>;
  StatefulSet: Of<k8s.V1StatefulSet>;
  TigeraStatus: KubeObject & { status?: { conditions?: Raw<k8s.V1Condition>[] } };
}

export type Kind = keyof KindMap;

/** One object, by name. */
export interface Ref<K extends Kind = Kind> {
  kind: K;
  namespace?: string;
  name: string;
}

/** Objects of one kind. Every part that is given must match; without a namespace it covers them all. */
export interface Query<K extends Kind = Kind> {
  kind: K;
  namespace?: string;
  name?: string;
  labels?: Record<string, string>;
  /** Field selectors, such as `spec.nodeName`. */
  fields?: Record<string, string>;
  /** A sample of at most this many. A sample never shows that something is absent. */
  limit?: number;
}

export const refTo = ({ kind, metadata }: KubeObject): Ref => ({
  kind: kind as Kind,
  namespace: metadata.namespace,
  name: metadata.name,
});

/** `pod kube-system/etcd-cp-1`, as evidence and messages name an object. */
export const describeRef = ({ kind, namespace, name }: Ref): string =>
  `${kind.toLowerCase()} ${namespace ? `${namespace}/` : ''}${name}`;

export const describeObject = (object: KubeObject): string => describeRef(refTo(object));

export const statusesOf = ({ status }: Pod): ContainerStatus[] => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
];
