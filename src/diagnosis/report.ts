import type { Fix, FixInput, Place, Shell } from '../fixes/types';
import type { Confidence, Owner, Role } from '../flows/schema';

export { CANNOT_TELL } from '../flows/questions';

export const REPORT_FORMAT = 1;

export type Verdict = 'healthy' | 'broken' | 'waiting' | 'inconclusive';
export type StepStatus = 'pass' | 'warn' | 'fail' | 'waiting' | 'unknown' | 'skipped';

export const VERDICTS_WORST_FIRST: Verdict[] = ['broken', 'waiting', 'inconclusive', 'healthy'];
export const STATUSES_WORST_FIRST: StepStatus[] = ['fail', 'waiting', 'unknown', 'warn', 'pass', 'skipped'];

export const worstStatus = (statuses: (StepStatus | undefined)[]): StepStatus | undefined =>
  STATUSES_WORST_FIRST.find((status) => statuses.includes(status));

/** A field or line, and where it came from. */
export interface Quote {
  source: string;
  text: string;
}

export interface Finding {
  /** Unique in the report, and the same in the next diagnosis while the problem lasts. */
  key: string;
  /** The cause. */
  id: string;
  /** The component, or the workload as NAMESPACE/NAME, for a cause that can stop several. */
  subject?: string;
  title: string;
  step: string;
  role: Role;
  /** Whose problem it is. */
  owner: Owner;
  /** Ids of the causes that explain it. */
  causedBy: string[];
  confidence: Confidence;
  /** It shows what fails and not why. Its confidence is `possible`, and the suspects say what may be behind it. */
  unexplained?: boolean;
  /** Equal findings on several nodes are one finding. Empty where no node is known. */
  nodes: string[];
  /** Counted from 1, in the order seen. */
  episode: number;
  /** The last episode that shows it, where that is a later one. It is listed only once. */
  lastSeen?: number;
  /** In a thread: it is about another person's cluster, not the first reporter's. */
  otherCluster?: boolean;
  summary: string;
  explanation: string;
  /** The earliest time at which the evidence shows it, and the last change that came shortly before that. */
  since?: string;
  justBefore?: string;
  evidence: Quote[];
  /** Other causes that the evidence fits as well, and what would decide. */
  candidates?: string[];
  decide?: string;
  /** For a known issue: the pages that describe it. */
  references?: string[];
  fixes: Fix[];
}

/** A command that only reads, with this cluster's values. */
export interface Look {
  command?: string;
  where?: Place;
  /** The machine's name, where the command belongs on one. */
  on?: string;
  shell?: Shell;
  /** Values that the command needs from the user. Until then it shows them as shell variables. */
  inputs?: FixInput[];
}

/** How a suspect's reason begins when it is only that the words are alike. */
export const SIMILAR_WORDING = 'its description shares these words';

/** What the cause may be, where none is proven. It never changes the verdict. */
export interface Suspect {
  /** The cause. */
  id: string;
  title: string;
  summary: string;
  explanation: string;
  /** The facts that speak for it, the weightiest first. */
  because: string[];
  /** The one test that would tell. `--answer decide-ID=ID` says that it did, and `decide-ID=none` that it did not. */
  confirm: Look & {
    text: string;
    /** A model wrote it, so it may do anything. It is shown and copied, and never run. */
    unchecked?: boolean;
  };
  /** What would mend it, in words. */
  remedy?: string;
  /** Looks and instructions. A command that changes something is given only once the cause is confirmed. */
  fixes: Fix[];
  references: string[];
  /** The model whose suspect it is. Unless that named one of the causes, its id is `assistant-1` or the like. */
  by?: string;
}

export interface StepResult {
  id: string;
  title: string;
  node?: string;
  episode: number;
  status: StepStatus;
  /** It fails only through a cause that belongs to another step. */
  consequence?: boolean;
  /** What was found, or why the step is unknown or skipped. */
  note?: string;
}

export interface NodeSummary {
  name: string;
  verdict: Verdict;
  /** It is switched off on purpose, or is virtual, and does not count in the report's verdict. */
  unjudged?: 'off' | 'virtual';
  ready?: boolean;
  os?: string;
  build?: string;
  runtime?: string;
  kubelet?: string;
  /** How it differs from a healthy Windows node of the same cluster. */
  differences?: { from: string; what: string; here: string; there: string }[];
}

/** One part of a connection's way, and what it does to the connection. */
export interface Hop {
  id:
    | 'pod'
    | 'name'
    | 'dns-policy'
    | 'service'
    | 'endpoints'
    | 'egress'
    | 'ingress'
    | 'other-policies'
    | 'load-balancer'
    | 'route'
    | 'nat'
    | 'test';
  title: string;
  status: StepStatus;
  text: string;
}

/** Something that happened before or during a failure. */
export interface HistoryEntry {
  at: string;
  /** Unset for what concerns every node, such as a rollout. */
  node?: string;
  text: string;
  source: string;
}

/** What the failing Windows nodes share, and no healthy one has. */
export interface Comparison {
  failing: string[];
  healthy: string[];
  /** The cluster may have more Windows nodes than were read. */
  sampled?: boolean;
  differences: { what: string; failing: string; healthy: string[] }[];
}

/** One value that differs from an earlier snapshot's. */
export interface Change {
  object: string;
  field: string;
  before: string;
  after: string;
}

/** Evidence that a step wanted and did not get. */
export interface Unread {
  what: string;
  reason: string;
  required: boolean;
}

/** The id of the opening question, "What is wrong?". Its values are the symptoms. */
export const OPENING_QUESTION = 'symptom';
/** The sources of the quotes in which a finding gives the answers that it rests on. */
export const ANSWER_SOURCES = { user: 'your answer', output: "your command's output", evidence: 'the checks' } as const;
/** Ends the name of text that one of the wizard's own commands printed. */
export const AS_OUTPUT = ', the output of a test';

/** Something that the evidence does not show, and the user can find out. */
export interface Question extends Look {
  id: string;
  text: string;
  /** How to read the command's output, or what to keep in mind. */
  help?: string;
  /** The traffic test or the host collector would answer it, along with others. */
  tool?: 'traffic' | 'host';
  /** A trace may spare it, and no destination has been named. `pod` is where the trace could start, as NAMESPACE/NAME. */
  wantsDestination?: { pod?: string; isNamed: boolean };
  /** `means` says what would follow from that answer. */
  options: { value: string; label: string; means?: string }[];
}

/** A question that has been answered: by the user, by a command's output, or by the evidence. */
export interface Answer {
  /** The question's id and text. */
  id: string;
  text: string;
  value: string;
  label: string;
  by: 'user' | 'output' | 'evidence';
  /** The line of output, or the fact, that gave the answer. */
  because?: string;
}

/** The result of a diagnosis: sanitized, and exactly what `check --output json` prints. */
export interface Report {
  schemaVersion: typeof REPORT_FORMAT;
  toolVersion: string;
  verdict: Verdict;
  headline: string;
  source: { mode: 'live' | 'demo' | 'files'; label: string };
  capturedAt?: string;
  /** `distribution` is the platform's id, and `platform` its name. Reports of release 0.1 have the name in its place. */
  cluster: { version?: string; distribution?: string; platform?: string; cni?: string };
  nodes: NodeSummary[];
  steps: StepResult[];
  /** By episode, then firm causes first, in the order to fix them, each followed by its consequences; warnings last. */
  findings: Finding[];
  /** At most three, the likeliest first, and after them a model's. Reports of release 0.1 lack this. */
  suspects?: Suspect[];
  /** With `--to`: the connection from a pod, as NAMESPACE/NAME, to HOST:PORT. */
  trace?: { from: string; node?: string; to: string; hops: Hop[] };
  /** Oldest first, and empty where all is well. Reports of release 0.1 lack this. */
  history?: HistoryEntry[];
  comparison?: Comparison;
  /** With `--since`: what differs, the earlier snapshot, and the objects that only one of the two recorded. */
  changes?: Change[];
  since?: { label: string; capturedAt?: string; unknown: string[] };
  unread: Unread[];
  /** For files: commands whose output would settle what is still open. */
  askFor: string[];
  notes: string[];
  /** The symptom that the user named or described, and the node that it is taken to be about. */
  symptom?: { id: string; title: string; node?: string };
  /** What to ask next, the most useful first. Reports of earlier releases lack this and `answers`. */
  questions?: Question[];
  /** With `--ready-to-join`, whose answer the verdict then is. */
  readyToJoin?: { version: string; ready: boolean; missing: string[] };
  /** In the order asked. */
  answers?: Answer[];
}

export const EXIT_CODES: Record<Verdict, number> = { healthy: 0, broken: 1, waiting: 3, inconclusive: 3 };

export const episodeCount = ({ steps, findings }: Report): number =>
  [...steps, ...findings].reduce((last, { episode }) => Math.max(last, episode), 1);

/** The findings about a node, and those about no node in particular. Without a node, all of them. */
export const findingsOn = ({ findings }: Report, node: string | undefined): Finding[] =>
  findings.filter(({ nodes }) => node === undefined || nodes.length === 0 || nodes.includes(node));

/** A root cause that the evidence supports well enough to act on. */
export const isFirmRoot = ({ role, confidence }: Pick<Finding, 'role' | 'confidence'>): boolean =>
  role === 'root' && confidence !== 'possible';

/** The findings of the reporter's latest state that shows a cause. A thread's last message is often only a single table. */
export function currentFindings<T extends Omit<Finding, 'fixes'>>(report: { findings: T[] }): T[] {
  const reporters = report.findings.filter(({ otherCluster }) => !otherCluster);
  const findings = reporters.length > 0 ? reporters : report.findings;
  const lastSeen = (finding: T): number => finding.lastSeen ?? finding.episode;
  const latest = Math.max(1, ...findings.filter(({ role }) => role !== 'warning').map(lastSeen));
  return findings.filter((finding) => lastSeen(finding) >= latest);
}

/** What to deal with, first things first: the causes of the reporter's latest state, or else those of an earlier one. */
export function leadingFindings<T extends Omit<Finding, 'fixes'>>({ findings }: { findings: T[] }): T[] {
  const leads = ({ role }: T): boolean => role === 'root' || role === 'waiting';
  const current = currentFindings({ findings }).filter(leads);
  const leading = current.length > 0 ? current : findings.filter(leads);
  return [...new Set([...leading.filter(isFirmRoot), ...leading])];
}
