import { createActor, toPromise } from 'xstate';
import { UserError } from '../errors';
import type { Evidence } from '../evidence/evidence';
import { outlineOf } from '../flows/outline';
import type { Flows } from '../flows/schema';
import { overlay } from '../flows/variables';
import type { Query } from '../kube/objects';
import { oncePer } from '../once-per';
import { sanitizeDeep } from '../text/sanitize';
import type { DiagnoseOptions, Diagnosis } from './diagnosis';
import { diagnosisMachine, type Examination } from './diagnosis-machine';
import { type Examiner, examinersFor } from './examiners';
import { combineFindings, type UnplannedFinding } from './findings';
import { fixesToOffer } from './fix-order';
import { lookBack } from './look-back';
import { DESCRIPTION } from './model/account';
import { CONTROL_PLANE_PODS } from './model/cluster';
import { flannelConfigs } from './model/flannel';
import { logsOf, wholeLog } from './model/logs';
import { WINDOWS_NODES } from './model/nodes';
import { podsQuery } from './model/pods';
import type { NodeDiagnosis } from './node-diagnosis';
import { type Consultation, consult, withAnswers } from './questions/consult';
import { checkDialogue, NO_DIALOGUE } from './questions/dialogue';
import type { Examined } from './questions/focus';
import { nextQuestions } from './questions/next';
import { openingQuestion } from './questions/present';
import type { Finding } from './report';
import { isOpen } from './suspects/inquiry';
import { traceAmong } from './trace/outcome';
import { variablesFromInputs } from './variables/network';
import { confidenceOf } from './weights';
import { writeReport } from './write-report';

/** Past this many nodes, one watch of the nodes stands in for a watch of each one's pods. */
const MOST_POD_WATCHES = 5;

const openingOf = oncePer((flows: Flows) => sanitizeDeep(openingQuestion(flows)));

type Planner = (finding: UnplannedFinding, choice?: Parameters<Diagnosis['replan']>[1]) => Finding['fixes'];

/** Planning needs a YAML parser, which a run without findings can do without. */
async function loadPlanner(
  { flows, shell = 'bash', source }: DiagnoseOptions,
  { symptom, observations }: Consultation,
): Promise<Planner> {
  const lastResort = (cause: string): string =>
    (observations.some((each) => each.cause === cause) && flows.symptoms[symptom?.id ?? '']?.fix) || flows.defaults.fix;
  const { planFixes } = await import('../fixes/plan');
  return ({ onNodes }, { inputs = {}, node, shell: asked = shell } = {}) => {
    const {
      cause,
      context,
      definition,
      score,
      variables: own,
    } = onNodes.find((each) => each.context.target.name === node) ?? onNodes[0];
    const advice = definition.isKnownIssue ? flows.guides[cause]?.advice : undefined;
    const variables = overlay(own, { advice, ...source.variables, ...variablesFromInputs(context, inputs) });
    const plan = (ids: string[]) =>
      planFixes(ids, { flows, variables, evidence: context.evidence, shell: asked, inputs });
    return fixesToOffer(plan(definition.fixes), confidenceOf(score), () => plan([lastResort(cause)]));
  };
}

function watchesFor(results: NodeDiagnosis[]): Query[] {
  const names = results.flatMap(({ context }) => context.target.name ?? []);
  const configs = results.slice(0, 1).flatMap(({ context }) => flannelConfigs(context));
  return [
    WINDOWS_NODES,
    { kind: 'DaemonSet' },
    CONTROL_PLANE_PODS,
    ...configs.map(
      ({ configMap: { metadata } }): Query => ({
        kind: 'ConfigMap',
        namespace: metadata.namespace,
        name: metadata.name,
      }),
    ),
    ...(names.length > MOST_POD_WATCHES ? [] : names.map(podsQuery)),
  ];
}

async function conclude(examined: Examined[], evidence: Evidence[], options: DiagnoseOptions): Promise<Diagnosis> {
  const { nodes, background, since } = await lookBack(examined, evidence.length, options);
  const consultation = await consult(nodes, evidence.length, options, background);
  const results = nodes.map((node) => withAnswers(node, consultation));
  const latest = results.filter(({ episode }) => episode === evidence.length);
  const unplanned = combineFindings(results, consultation.concluded);
  const plan = unplanned.length > 0 ? await loadPlanner(options, consultation) : () => [];
  const findings = unplanned.map((each) => {
    const { onNodes: _, ...finding } = each;
    return { ...finding, ...background?.dates(each), fixes: plan(each) };
  });
  const inquiry = { results, findings: unplanned, consultation, options, changeSigns: background?.signs ?? [] };
  const ranked = isOpen(inquiry) ? await (await import('./suspects/present')).suspectsOf(inquiry) : [];
  const suspects = options.testing
    ? await (await import('./suspects/named')).withTested(inquiry, nodes, ranked)
    : ranked;
  const questions = nextQuestions(inquiry, suspects);
  const report = sanitizeDeep(
    writeReport(results, latest, { findings, suspects, questions }, consultation, options, { background, since }),
  );
  const behind = ({ key }: Finding): UnplannedFinding => {
    const found = unplanned[report.findings.findIndex((finding) => finding.key === key)];
    if (!found) throw new UserError('That finding is not part of this diagnosis.');
    return found;
  };
  return {
    report,
    trace: traceAmong(results),
    evidence,
    earlier: options.since?.evidence,
    genericCauses: outlineOf(options.flows).fallbacks,
    watch: watchesFor(latest),
    logs(finding) {
      const onNodes = finding ? behind(finding).onNodes : [];
      const own = onNodes.flatMap(({ context, pods }) => pods.flatMap((pod) => logsOf(context, pod)));
      const read = finding ? (evidence[finding.episode - 1]?.logs ?? []) : evidence.flatMap(({ logs }) => logs);
      return sanitizeDeep((own.length > 0 ? own : read).map(wholeLog));
    },
    variables: (node) => ({
      ...(latest.find(({ context }) => context.target.name === node) ?? latest[0])?.context.variables,
      ...options.source.variables,
    }),
    withDialogue(dialogue) {
      const changed = { ...options, ...NO_DIALOGUE, ...dialogue };
      const isSameEvidence = changed.description === options.description && changed.connection === options.connection;
      return isSameEvidence ? conclude(nodes, evidence, changed) : diagnose(changed);
    },
    takesAnswers: consultation.about !== undefined,
    suspect: async (cause) =>
      sanitizeDeep(await (await import('./suspects/named')).namedSuspect(inquiry, nodes, cause)),
    opening: openingOf(options.flows),
    replan: (finding, choice) => sanitizeDeep(plan(behind(finding), choice)),
  };
}

/** Opens the source and finds its nodes: the input of the diagnosis machine. */
export async function beginDiagnosis(options: DiagnoseOptions): Promise<Examination> {
  checkDialogue(options.flows, options);
  const episodes = await options.source.open();
  const { extra = [], description } = options;
  const described = description ? [{ logs: [{ text: description, origin: { file: DESCRIPTION } }] }] : [];
  for (const data of [...extra, ...described]) episodes.at(-1)?.evidence.add(data);
  const last = episodes.at(-1);
  if (options.since && last) await (await import('./history/since')).readAgain(last, options.since.evidence);
  const examiners: Examiner[] = [];
  for (const [index, episode] of episodes.entries())
    examiners.push(...(await examinersFor(episode, index + 1, { ...options, ...options.connection })));
  return {
    flows: options.flows,
    examiners,
    conclude(walks) {
      const paths = new Map(walks.map(({ examiner, path }) => [examiner, path]));
      return conclude(
        examiners.map((examiner) => ({ examiner, result: examiner.diagnose(paths.get(examiner) ?? []) })),
        episodes.map(({ evidence }) => evidence),
        options,
      );
    },
  };
}

/** Reads the source once, runs the tree for each episode and node, and explains what it found. */
export function diagnose(options: DiagnoseOptions): Promise<Diagnosis> {
  const actor = createActor(diagnosisMachine, { input: { begin: () => beginDiagnosis(options) } });
  const diagnosis = toPromise(actor);
  actor.start();
  return diagnosis;
}
